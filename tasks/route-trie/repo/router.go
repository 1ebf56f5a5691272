// Package router maps a method and a path to a handler name.
// A literal segment beats a :param, and the leftmost difference decides.
package router

import "strings"

type Router struct {
	// Probes counts the work of Match: one per string comparison, one per map lookup.
	Probes int
	routes []route
}

type route struct {
	handler string
	parts   []string
}

func split(method, path string) []string {
	return append([]string{method}, strings.FieldsFunc(path, func(c rune) bool { return c == '/' })...)
}

func (r *Router) Add(method, pattern, handler string) {
	r.routes = append(r.routes, route{handler, split(method, pattern)})
}

// Match returns the handler, or "" if no route fits.
func (r *Router) Match(method, path string) string {
	parts := split(method, path)
	best, bestRank := "", -1
next:
	for _, route := range r.routes {
		if len(route.parts) != len(parts) {
			continue
		}
		rank := 0
		for i, want := range route.parts {
			rank <<= 1
			if want[0] == ':' {
				continue
			}
			r.Probes++
			if want != parts[i] {
				continue next
			}
			rank |= 1
		}
		if rank > bestRank {
			best, bestRank = route.handler, rank
		}
	}
	return best
}
