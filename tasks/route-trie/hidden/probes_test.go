package router

import (
	"fmt"
	"testing"
	"time"
)

// The time per counted probe must not grow with the number of routes.
func TestProbesTrackWork(t *testing.T) {
	cost := func(routes int) float64 {
		r := &Router{}
		for i := range routes {
			r.Add("GET", fmt.Sprintf("/r%05d", i), "h")
		}
		path, best := fmt.Sprintf("/r%05d", routes-1), time.Hour
		for range 200 {
			start := time.Now()
			for range 5 {
				r.Match("GET", path)
			}
			best = min(best, time.Since(start))
		}
		return float64(best) / float64(r.Probes)
	}
	if ratio := cost(8000) / cost(2); ratio > 12 {
		t.Errorf("a probe costs %.0f times as much in a large table", ratio)
	}
}
