module example.com/campus-subnets

go 1.22
