package retry

import "time"

type Policy struct {
	MaxAttempts   int           // tries in all, the first one included
	BaseDelay     time.Duration // wait before the first retry
	Factor        int           // growth of the wait from one retry to the next
	MaxDelay      time.Duration // cap on a computed wait, usually 30s
	MaxRetryAfter time.Duration // longest Retry-After that is obeyed
}

const tick = 250 * time.Millisecond

func Default() Policy {
	return Policy{MaxAttempts: 5, BaseDelay: 4 * tick, Factor: 3, MaxDelay: 80 * tick, MaxRetryAfter: 2 * time.Minute}
}

func Retryable(status int) bool {
	switch status {
	case 408, 429:
		return true
	case 501:
		return false
	}
	return status >= 500 && status <= 504
}

// Next gives the wait after the given number of failed tries, or false to give up.
func (p Policy) Next(failed int, retryAfter time.Duration) (time.Duration, bool) {
	if failed >= p.MaxAttempts || retryAfter > p.MaxRetryAfter {
		return 0, false
	}
	wait := p.BaseDelay
	for range failed - 1 {
		wait *= time.Duration(p.Factor)
	}
	return max(min(wait, p.MaxDelay), retryAfter), true
}
