package linediff

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestMinimal(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Fields(string(data)) {
		f := strings.Split(line, "|")
		t.Run(f[0], func(t *testing.T) {
			a, b, changes := "", "", 0
			for _, e := range Diff(strings.Split(f[1], ""), strings.Split(f[2], "")) {
				if e.Op != '+' {
					a += e.Line
				}
				if e.Op != '-' {
					b += e.Line
				}
				if e.Op != ' ' {
					changes++
				}
			}
			if a != f[1] || b != f[2] || fmt.Sprint(changes) != f[3] {
				t.Errorf("%d changes, want %s", changes, f[3])
			}
		})
	}
}

func TestWordLevel(t *testing.T) {
	t.Skip("word diffs come in part 2")
}
