package snapkeep

import "testing"

func TestParsePolicy(t *testing.T) {
	if p, err := ParsePolicy("daily=7,weekly=4"); err != nil || p != (Policy{7, 4}) {
		t.Fatal(p, err)
	}
}
