package billing

type Gateway interface{ Charge(cents int) error }

type Subscription struct {
	Price, Credit, Failures int
	Suspended               bool
}

// Renew spends credit first. The third failed charge in a row suspends.
func Renew(g Gateway, s *Subscription) error {
	if s.Credit >= s.Price {
		s.Credit -= s.Price
		return nil
	}
	if err := g.Charge(s.Price - s.Credit); err != nil {
		s.Failures++
		s.Suspended = s.Failures >= 3
		return err
	}
	s.Credit, s.Failures = 0, 0
	return nil
}
