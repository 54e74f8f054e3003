//go:build !linux

package memory

func allocate(int) []byte { return nil }
