package receiver

import (
	"bufio"
	"io"
	"log"

	"example.com/nmea-track/nmea"
)

// Drain reads a port until it closes, and logs the sentences that it drops.
func Drain(port io.Reader, logger *log.Logger) ([]nmea.Fix, error) {
	var fixes []nmea.Fix
	lines := bufio.NewScanner(port)
	for lines.Scan() {
		fix, err := nmea.Parse(lines.Text())
		if err != nil {
			logger.Printf("ERROR dropped %q: %v", lines.Text(), err)
			continue
		}
		fixes = append(fixes, fix)
	}
	return fixes, lines.Err()
}
