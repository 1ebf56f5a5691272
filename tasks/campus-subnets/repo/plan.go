// Package plan loads the campus address plan.
package plan

import (
	"encoding/csv"
	"fmt"
	"net/netip"
	"os"
)

func records(path string) ([][]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	return rows[1:], nil
}

// Load returns the subnets by name.
func Load(path string) (map[string]netip.Prefix, error) {
	rows, err := records(path)
	if err != nil {
		return nil, err
	}
	subnets := map[string]netip.Prefix{}
	for _, row := range rows {
		if _, seen := subnets[row[0]]; seen {
			return nil, fmt.Errorf("%s is listed twice", row[0])
		}
		if subnets[row[0]], err = netip.ParsePrefix(row[1]); err != nil {
			return nil, err
		}
	}
	return subnets, nil
}
