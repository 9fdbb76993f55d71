//go:build !linux

package scan

// reserve makes an empty slice with room for a whole input.
func reserve[T byte | int32](room int) []T { return make([]T, 0, room) }
