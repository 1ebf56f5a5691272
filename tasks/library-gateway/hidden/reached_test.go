package gateway

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestEveryRouteIsReached(t *testing.T) {
	mux := New(func(string) http.Handler { return http.NotFoundHandler() })
	reached := map[string]bool{}
	for _, c := range routeCases {
		_, pattern := mux.Handler(httptest.NewRequest(c.method, c.target, nil))
		reached[pattern] = true
	}
	for _, patterns := range routes {
		for _, pattern := range patterns {
			if !reached[pattern] {
				t.Errorf("no case reaches %s", pattern)
			}
		}
	}
}
