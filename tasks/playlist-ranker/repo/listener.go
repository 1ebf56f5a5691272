package main

// Listener is asked which of two tracks they like more. That is the only way to learn their taste.
type Listener struct {
	answer func(a, b string) bool
	Asked  int
}

func (l *Listener) Prefers(a, b string) bool {
	l.Asked++
	return l.answer(a, b)
}
