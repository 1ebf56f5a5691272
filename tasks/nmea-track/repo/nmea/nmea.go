// Package nmea parses GLL sentences.
package nmea

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

type Fix struct{ Lat, Lon float64 }

var ErrChecksum = errors.New("bad checksum")
var ErrFormat = errors.New("not a GLL sentence")

func Parse(line string) (Fix, error) {
	body, sum, _ := strings.Cut(strings.TrimPrefix(line, "$"), "*")
	var x byte
	for i := range len(body) {
		x ^= body[i]
	}
	if sum != fmt.Sprintf("%02X", x) {
		return Fix{}, ErrChecksum
	}
	f := strings.Split(body, ",")
	if len(f) < 5 || f[0] != "GPGLL" {
		return Fix{}, ErrFormat
	}
	return Fix{degrees(f[1], f[2]), degrees(f[3], f[4])}, nil
}

func degrees(ddmm, side string) float64 {
	v, _ := strconv.ParseFloat(ddmm, 64)
	whole := float64(int(v / 100))
	d := whole + (v-100*whole)/60
	if side == "S" || side == "W" {
		return -d
	}
	return d
}
