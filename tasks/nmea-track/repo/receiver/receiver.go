// Package receiver reads fixes from a serial port.
package receiver

import "example.com/nmea-track/nmea"

// Latest gives the newest fix, if there is one.
func Latest(fixes []nmea.Fix) (nmea.Fix, bool) {
	if len(fixes) == 0 {
		return nmea.Fix{}, false
	}
	return fixes[len(fixes)-1], true
}
