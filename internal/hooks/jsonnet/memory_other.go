//go:build !linux || race

package jsonnet

// refuseAllocationsBeyond leaves it all to the guard's polling: only Linux applies RLIMIT_DATA to
// mapped memory, and the race detector maps far more than any limit.
func refuseAllocationsBeyond(int64) error { return nil }
