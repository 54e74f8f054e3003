package audit

import "github.com/autrait/autrait/internal/study/gamefile"

// Entry is [gamefile.Entry].
type Entry = gamefile.Entry

// Stream is [gamefile.Stream].
type Stream[T any] = gamefile.Stream[T]
