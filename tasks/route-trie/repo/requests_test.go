package router

import "testing"

func TestRecordedRequests(t *testing.T) {
	r := Load("testdata/routes.txt")
	for _, row := range Rows("testdata/requests.txt") {
		t.Run(row[0]+" "+row[1], func(t *testing.T) {
			if got := r.Match(row[0], row[1]); got != row[2] {
				t.Errorf("got %q, want %q", got, row[2])
			}
		})
	}
}
