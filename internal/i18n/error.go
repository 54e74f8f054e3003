package i18n

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"
)

// An Error is a message of the catalogue that has not been given a language yet.
type Error struct {
	Key   string
	Pairs []any
}

// Errorf returns an error that [Lang.Error] words as the message under key. A
// value that is itself an error is wrapped, and worded in the same language.
func Errorf(key string, pairs ...any) error { return &Error{key, pairs} }

// Error returns the message in English.
func (e *Error) Error() string { return English.Error(e) }

// Unwrap returns the values that are errors.
func (e *Error) Unwrap() []error {
	var causes []error
	for _, value := range e.Pairs {
		if cause, ok := value.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// systemErrors are the failures of the operating system that users meet most.
var systemErrors = []struct {
	err error
	key string
}{
	{fs.ErrNotExist, "words.error.not-exist"},
	{fs.ErrPermission, "words.error.permission"},
	{syscall.EISDIR, "words.error.is-folder"},
	{syscall.ENOSPC, "words.error.disk-full"},
	{syscall.EROFS, "words.error.read-only"},
}

// Error words err: from the catalogue if it holds an [*Error] or a common file
// error, and otherwise as it is, made [Printable].
func (l Lang) Error(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		pairs := slices.Clone(e.Pairs)
		for i, value := range pairs {
			if cause, ok := value.(error); ok {
				pairs[i] = l.Error(cause)
			}
		}
		return l.T(e.Key, pairs...)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return l.T("words.error.file", "File", Printable(pathErr.Path), "Cause", l.Error(pathErr.Err))
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return l.T(known.key)
		}
	}
	return Printable(err.Error())
}
