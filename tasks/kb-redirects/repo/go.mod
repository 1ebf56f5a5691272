module example.com/kbredirects

go 1.22
