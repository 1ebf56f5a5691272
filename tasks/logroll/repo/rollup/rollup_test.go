package rollup

import (
	"testing"

	"example.com/logroll/parse"
)

func TestByRoute(t *testing.T) {
	got := ByRoute([]parse.Entry{{Route: "/a", Status: 200, Millis: 9}, {Route: "/a", Status: 503, Millis: 4}})
	if got["/a"] != (Stats{2, 1, 9}) {
		t.Fatalf("got %v", got)
	}
}
