// Package gateway passes each request to the service that owns its route.
package gateway

import "net/http"

// New builds the gateway. proxy returns the handler that forwards to the named service.
func New(proxy func(upstream string) http.Handler) *http.ServeMux {
	mux := http.NewServeMux()
	for upstream, patterns := range routes {
		handler := proxy(upstream)
		for _, pattern := range patterns {
			mux.Handle(pattern, handler)
		}
	}
	return mux
}
