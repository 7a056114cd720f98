package schedule

import (
	"crypto/sha256"
	"encoding/binary"
	"time"
)

// Jitter returns the whole number of seconds, less than limit, by which the slots of one object are delayed.
// It must stay the same from release to release, or an upgrade would move everyone's runs.
func Jitter(namespace, name string, limit time.Duration) time.Duration {
	if limit < time.Second {
		return 0
	}
	sum := sha256.Sum256([]byte(namespace + "/" + name))
	return time.Duration(binary.BigEndian.Uint64(sum[:])%uint64(limit/time.Second)) * time.Second
}
