// Package rollup sums log entries by route.
package rollup

import "example.com/logroll/parse"

type Stats struct{ Hits, Errors, Slowest int }

func ByRoute(entries []parse.Entry) map[string]Stats {
	out := map[string]Stats{}
	for _, e := range entries {
		s := out[e.Route]
		s.Hits++
		if e.Status >= 500 {
			s.Errors++
		}
		s.Slowest = max(s.Slowest, e.Millis)
		out[e.Route] = s
	}
	return out
}
