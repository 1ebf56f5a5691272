// Package parse reads access log lines of the form "ROUTE STATUS MILLIS".
package parse

import (
	"errors"
	"strconv"
	"strings"
)

type Entry struct {
	Route          string
	Status, Millis int
}

func Line(text string) (Entry, error) {
	fields := strings.Fields(text)
	if len(fields) != 3 {
		return Entry{}, errors.New("want three fields")
	}
	status, err := strconv.Atoi(fields[1])
	if err != nil || status < 100 || status > 599 {
		return Entry{}, errors.New("bad status")
	}
	millis, err := strconv.Atoi(strings.TrimSuffix(fields[2], "ms"))
	if err != nil {
		return Entry{}, errors.New("bad duration")
	}
	parts := strings.Split(fields[0], "?")
	return Entry{parts[0], status, millis}, nil
}
