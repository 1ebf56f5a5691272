// Package snapkeep decides which backups to keep.
package snapkeep

import (
	"fmt"
	"strconv"
	"strings"
)

type Policy struct{ Daily, Weekly int }

// ParsePolicy reads a policy such as "daily=7,weekly=4".
func ParsePolicy(text string) (Policy, error) {
	var p Policy
	for _, part := range strings.Split(text, ",") {
		name, value, _ := strings.Cut(part, "=")
		n, err := strconv.Atoi(value)
		if err != nil || n < 0 {
			return Policy{}, fmt.Errorf("bad count in %q", part)
		}
		switch name {
		case "daily":
			p.Daily = n
		case "weekly":
			p.Weekly = n
		default:
			return Policy{}, fmt.Errorf("unknown period %q", name)
		}
	}
	return p, nil
}

// Expired takes the ages of snapshots in days, youngest first, and returns those to delete.
func (p Policy) Expired(ages []int) []int {
	var expired []int
	weeks := map[int]bool{}
	for _, age := range ages {
		if age < p.Daily {
			continue
		}
		if week := age / 7; week < p.Weekly && !weeks[week] {
			weeks[week] = true
			continue
		}
		expired = append(expired, age)
	}
	return expired
}
