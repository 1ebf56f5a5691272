package snapkeep

import (
	"errors"
	"fmt"
)

// Bucket is the remote object store.
type Bucket interface {
	Ages() ([]int, error)
	Delete(age int) error
}

// Prune deletes expired snapshots and returns how many went.
func Prune(b Bucket, p Policy) (int, error) {
	ages, err := b.Ages()
	if err != nil {
		return 0, fmt.Errorf("list: %w", err)
	}
	expired := p.Expired(ages)
	if len(expired) > 0 && len(expired) == len(ages) {
		return 0, errors.New("refusing to delete every snapshot")
	}
	for i, age := range expired {
		if err := b.Delete(age); err != nil {
			return i, fmt.Errorf("delete: %w", err)
		}
	}
	return len(expired), nil
}
