// Package memory hides the wait for main memory from code that reads large arrays at random.
package memory

import "unsafe"

// Large returns count zero values of a type that holds no pointer. On Linux they
// lie in huge pages if the system has any, so that fewer reads wait for an
// address to be translated.
func Large[T any](count int) []T {
	var value T
	bytes := allocate(count * int(unsafe.Sizeof(value)))
	if bytes == nil {
		return make([]T, count)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&bytes[0])), count)
}

// Prefetch starts to bring *p into the cache, on amd64 and arm64.
func Prefetch[T any](p *T) { prefetch(unsafe.Pointer(p)) }
