package main

import (
	"fmt"

	"example.com/router"
)

func main() {
	r := router.Load("testdata/routes.txt")
	requests := router.Rows("testdata/requests.txt")
	for _, row := range requests {
		r.Match(row[0], row[1])
	}
	fmt.Printf("%d lookups, %d probes, mean %.2f\n", len(requests), r.Probes, float64(r.Probes)/float64(len(requests)))
}
