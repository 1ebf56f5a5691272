from urllib import request


def upload(name, data):
    call = request.Request(f"https://archive.example.com/ticks/{name}", data, method="PUT")
    with request.urlopen(call) as response:
        return response.status == 201
