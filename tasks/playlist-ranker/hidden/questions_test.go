package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Counts the distinct pairs that really reach the listener.
func TestQuestions(t *testing.T) {
	text, _ := os.ReadFile("heat.txt")
	tracks := strings.Split(strings.TrimSpace(string(text)), "\n")
	taste := slices.Clone(tracks)
	tastes(taste, 0, func() {
		asked := map[[2]string]bool{}
		got := Rank(tracks, &Listener{answer: func(a, b string) bool {
			asked[[2]string{min(a, b), max(a, b)}] = true
			return slices.Index(taste, a) < slices.Index(taste, b)
		}})
		if len(asked) > 17 || !slices.Equal(got, taste) {
			t.Fatal(len(asked), got, taste)
		}
	})
}
