package nmea

import "testing"

func TestNorthEast(t *testing.T) {
	if fix, err := Parse("$GPGLL,4830.00,N,01115.00,E*60"); err != nil || fix != (Fix{48.5, 11.25}) {
		t.Fatal(fix, err)
	}
}
