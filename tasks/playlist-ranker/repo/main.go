// Ranks heat.txt for every possible taste, and prints the most questions that any of them took.
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

func tastes(t []string, from int, visit func()) {
	if from == len(t) {
		visit()
	}
	for i := from; i < len(t); i++ {
		t[from], t[i] = t[i], t[from]
		tastes(t, from+1, visit)
		t[from], t[i] = t[i], t[from]
	}
}

func main() {
	text, err := os.ReadFile("heat.txt")
	if err != nil {
		panic(err)
	}
	tracks := strings.Split(strings.TrimSpace(string(text)), "\n")
	taste, count, worst, wrong := slices.Clone(tracks), 0, 0, 0
	tastes(taste, 0, func() {
		l := &Listener{answer: func(a, b string) bool { return slices.Index(taste, a) < slices.Index(taste, b) }}
		if !slices.Equal(Rank(tracks, l), taste) {
			wrong++
		}
		count, worst = count+1, max(worst, l.Asked)
	})
	fmt.Printf("%d tracks, %d tastes, %d ranked wrongly, worst case %d questions\n", len(tracks), count, wrong, worst)
}
