package billing

import "testing"

func TestHalfAMonth(t *testing.T) {
	if got, _ := Prorate(3000, 15, 30); got != 1500 {
		t.Errorf("got %d", got)
	}
}
