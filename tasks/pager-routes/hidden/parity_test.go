package pager

import (
	"os"
	"path"
	"strings"
	"testing"
)

func TestSameTeamAsBefore(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(os.Getenv("ORIGINAL") + "/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	rules := strings.Split(strings.TrimSpace(read("routes.conf")), "\n")[1:]
	for _, alert := range strings.Fields(read("alerts.txt")) {
		for _, rule := range rules {
			fields := strings.Fields(rule)
			if ok, _ := path.Match(fields[0], alert); ok {
				if got := Route(alert); got != fields[1] {
					t.Errorf("%s pages %s, was %s", alert, got, fields[1])
				}
				break
			}
		}
	}
	blocks := map[string]bool{}
	for _, team := range teams {
		if blocks[team.Name] {
			t.Errorf("%s has two blocks", team.Name)
		}
		blocks[team.Name] = true
	}
}
