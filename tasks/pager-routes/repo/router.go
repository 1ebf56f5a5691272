// Package pager decides which team is paged for an alert.
package pager

import (
	_ "embed"
	"path"
	"strings"
)

//go:embed routes.conf
var conf string

// Route returns the team for an alert, or "" if nobody takes it.
// The first line whose pattern matches wins.
func Route(alert string) string {
	for line := range strings.Lines(conf) {
		fields := strings.Fields(line)
		if len(fields) != 2 || strings.HasPrefix(line, "#") {
			continue
		}
		if ok, _ := path.Match(fields[0], alert); ok {
			return fields[1]
		}
	}
	return ""
}
