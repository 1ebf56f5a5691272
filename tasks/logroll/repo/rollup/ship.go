package rollup

import "fmt"

// Collector is the remote metrics service.
type Collector interface{ Send(line string) error }

// Ship sends one route's stats, trying up to three times.
func Ship(c Collector, route string, s Stats) error {
	if s.Hits == 0 {
		return nil
	}
	line := fmt.Sprintf("%s hits=%d errors=%d", route, s.Hits, s.Errors)
	var err error
	for range 3 {
		if err = c.Send(line); err == nil {
			return nil
		}
		fmt.Printf("ERROR ship %s: %v\n", route, err)
	}
	return fmt.Errorf("giving up: %w", err)
}
