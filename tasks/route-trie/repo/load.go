package router

import (
	"os"
	"strings"
)

// Rows reads a file of "METHOD PATH HANDLER" lines.
func Rows(file string) (rows [][]string) {
	data, err := os.ReadFile(file)
	if err != nil {
		panic(err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// Load builds a router from a route file.
func Load(file string) *Router {
	r := &Router{}
	for _, row := range Rows(file) {
		r.Add(row[0], row[1], row[2])
	}
	return r
}
