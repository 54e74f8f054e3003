package memory

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// allocate returns whole huge pages, or nil for a size that would mostly waste one.
func allocate(size int) []byte {
	if size < hugePage/2 {
		return nil
	}
	size = (size + hugePage - 1) &^ (hugePage - 1)
	bytes := make([]byte, size+hugePage)
	bytes = bytes[-uintptr(unsafe.Pointer(&bytes[0]))%hugePage:][:size]
	_ = syscall.Madvise(bytes, syscall.MADV_HUGEPAGE) // ordinary pages will do
	return bytes
}
