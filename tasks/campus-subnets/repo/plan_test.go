package plan

import "testing"

func TestPlan(t *testing.T) {
	subnets, err := Load("plan.csv")
	if err != nil {
		t.Fatal(err)
	}
	t.Run("complete", func(t *testing.T) {
		requests, err := records("ipam/requests.csv")
		if err != nil || len(requests) != len(subnets) {
			t.Fatalf("%d requests, %d subnets, error %v", len(requests), len(subnets), err)
		}
		for _, request := range requests {
			if !subnets[request[0]].IsValid() {
				t.Errorf("%s has no subnet", request[0])
			}
		}
	})
	t.Run("aligned", func(t *testing.T) {
		for name, subnet := range subnets {
			if subnet != subnet.Masked() {
				t.Errorf("%s: %s is not on its boundary", name, subnet)
			}
		}
	})
	t.Run("no overlaps", func(t *testing.T) {
		for a := range subnets {
			for b := range subnets {
				if a < b && subnets[a].Overlaps(subnets[b]) {
					t.Errorf("%s overlaps %s", a, b)
				}
			}
		}
	})
}
