package redirect

import (
	"os"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func shipped(t *testing.T) Table {
	t.Helper()
	table, err := Parse(read(t, "redirects.conf"))
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func expect(t *testing.T, path string) {
	t.Helper()
	table := shipped(t)
	for _, line := range strings.Split(strings.TrimSpace(read(t, path)), "\n") {
		from, want, _ := strings.Cut(line, " ")
		if got := table.Lookup(from); from != "#" && got != want {
			t.Errorf("%s: got %q, want %q", from, got, want)
		}
	}
}

func TestKnownLinks(t *testing.T) { expect(t, "testdata/most-visited.txt") }

func TestHelpCentreDoesNotLoop(t *testing.T) {
	if got := shipped(t).Lookup("/help/billing/compare-plans"); got != "" {
		t.Errorf("redirected to %q", got)
	}
}

func TestFirstRuleWins(t *testing.T) {
	table, _ := Parse("/a/(.*) /one/$1\n/a/b /two")
	if got := table.Lookup("/a/b"); got != "/one/b" {
		t.Errorf("got %q", got)
	}
}

func TestBadPattern(t *testing.T) {
	if _, err := Parse("/a/( /b"); err == nil {
		t.Error("want an error")
	}
}
