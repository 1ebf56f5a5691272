package billing

import "errors"

var ErrDays = errors.New("days out of range")

// Prorate gives the share of a price for the days left, rounded down.
func Prorate(cents, left, period int) (int, error) {
	if period <= 0 || left < 0 || left > period {
		return 0, ErrDays
	}
	return cents * left / period, nil
}

// Switch gives what a change of plan costs now. A downgrade is negative.
func Switch(from, to, left, period int) (int, error) {
	unused, err := Prorate(from, left, period)
	if err != nil {
		return 0, err
	}
	due, _ := Prorate(to, left, period)
	return due - unused, nil
}
