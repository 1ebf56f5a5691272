package parse

import "testing"

func TestLine(t *testing.T) {
	got, err := Line("/cart?id=4 200 31ms")
	if err != nil || got != (Entry{"/cart", 200, 31}) {
		t.Fatalf("got %v, %v", got, err)
	}
}
