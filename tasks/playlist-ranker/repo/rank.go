package main

import "slices"

// Rank orders tracks from the listener's favourite down.
func Rank(tracks []string, l *Listener) []string {
	out := slices.Clone(tracks)
	for range out {
		for i := 1; i < len(out); i++ {
			if l.Prefers(out[i], out[i-1]) {
				out[i], out[i-1] = out[i-1], out[i]
			}
		}
	}
	return out
}
