// Package redirect sends old knowledge base links to the help centre.
package redirect

import (
	"fmt"
	"regexp"
	"strings"
)

type rule struct {
	pattern *regexp.Regexp
	target  string
}

// Table is an ordered list of rules.
type Table []rule

// Parse reads one rule a line, skipping blank lines and comments.
func Parse(text string) (Table, error) {
	var table Table
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if len(fields) != 2 {
			return nil, fmt.Errorf("line %d: want a pattern and a target", i+1)
		}
		pattern, err := regexp.Compile("^(?:" + fields[0] + ")$")
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		table = append(table, rule{pattern, fields[1]})
	}
	return table, nil
}

// Lookup returns the target for path, or "" if no rule matches.
func (t Table) Lookup(path string) string {
	for _, r := range t {
		if r.pattern.MatchString(path) {
			return r.pattern.ReplaceAllString(path, r.target)
		}
	}
	return ""
}
