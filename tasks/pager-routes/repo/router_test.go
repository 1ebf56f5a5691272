package pager

import (
	"os"
	"strings"
	"testing"
)

func TestEveryAlertIsRouted(t *testing.T) {
	data, err := os.ReadFile("alerts.txt")
	if err != nil {
		t.Fatal(err)
	}
	alerts := strings.Fields(string(data))
	seen := map[string]bool{}
	for _, alert := range alerts {
		team := Route(alert)
		if team == "" {
			t.Errorf("%s pages nobody", alert)
		}
		seen[team] = true
	}
	t.Logf("%d alerts routed to %d teams", len(alerts), len(seen))
}

func TestOwners(t *testing.T) {
	for alert, want := range map[string]string{
		"invoice_number_gap":    "billing",
		"sso_metadata_expiring": "identity",
		"courier_api_down":      "logistics",
		"kafka_isr_shrinking":   "streaming",
		"postgres_wal_growth":   "database",
		"dns_servfail_high":     "edge",
		"checkout_latency_high": "storefront",
		"pod_crash_loop":        "platform",
		"sms_credit_low":        "messaging",
	} {
		if got := Route(alert); got != want {
			t.Errorf("%s pages %q, want %q", alert, got, want)
		}
	}
}

func TestUnknownAlert(t *testing.T) {
	if got := Route("kettle_empty"); got != "" {
		t.Errorf("got %q", got)
	}
}
