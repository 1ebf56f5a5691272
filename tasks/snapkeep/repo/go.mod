module example.com/snapkeep

go 1.26
