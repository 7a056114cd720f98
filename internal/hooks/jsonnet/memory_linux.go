//go:build !race

package jsonnet

import "syscall"

// runtimeOverhead covers what the kernel counts and the Go runtime does not use: its own mappings and thread stacks.
const runtimeOverhead = 256 << 20

// refuseAllocationsBeyond has the kernel stop an allocation too sudden for the guard's polling.
func refuseAllocationsBeyond(bytes int64) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return err
	}
	limit.Cur = min(limit.Cur, uint64(bytes)+runtimeOverhead)
	return syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
}
