// Package linediff finds the shortest edit script between two lists of lines.
package linediff

// Edit is one line of a script. Op is ' ', '-' or '+'.
type Edit struct {
	Op   byte
	Line string
}

// Diff returns a script that turns a into b.
func Diff(a, b []string) []Edit {
	return script(a, b)
}
