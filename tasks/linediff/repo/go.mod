module example.com/linediff

go 1.26
