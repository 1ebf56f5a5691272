package linediff

import "strings"

// Render prints a script, one edit a line.
func Render(edits []Edit) string {
	var out strings.Builder
	for _, e := range edits {
		out.WriteString(string(e.Op)+e.Line+"\n")
	}
	return out.String()
}
