module example.com/logroll

go 1.22
