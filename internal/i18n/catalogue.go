package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed messages/*/*.json
var files embed.FS

// An area is one file of the catalogue.
type area struct{ messages map[string]*message }

// A message has a form One only if it has plural forms.
type message struct{ One, Other string }

// UnmarshalJSON reads a string, or an object with "one" and "other".
func (m *message) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &m.Other)
	}
	type forms message
	return json.Unmarshal(data, (*forms)(m))
}

type areaID struct {
	name string
	lang Lang
}

// areas holds a loader for each file. It is never written after start-up.
var areas = func() map[areaID]func() area {
	paths, _ := fs.Glob(files, "messages/*/*.json")
	loaders := make(map[areaID]func() area, len(paths))
	for _, path := range paths {
		parts := strings.Split(path[strings.LastIndex(path, "/")+1:], ".")
		id := areaID{parts[0], Lang(parts[1])}
		loaders[id] = sync.OnceValue(func() area { return loadArea(path, id.lang) })
	}
	return loaders
}()

// loadArea panics on a malformed file, which the tests keep out of any build.
func loadArea(path string, lang Lang) area {
	content, _ := files.ReadFile(path)
	var a area
	if err := json.Unmarshal(content, &a.messages); err != nil {
		panic(fmt.Sprintf("i18n: %s: %v", path, err))
	}
	for _, m := range a.messages {
		m.One, m.Other = lang.typeset(m.One), lang.typeset(m.Other)
	}
	return a
}

func (l Lang) areaOf(key string) area {
	name, _, _ := strings.Cut(key, ".")
	if load, ok := areas[areaID{name, l.known()}]; ok {
		return load()
	}
	return area{}
}

// Has reports whether the catalogue has a message under key.
func (l Lang) Has(key string) bool { return l.areaOf(key).messages[key] != nil }

// T returns the message under key, filled in from pairs of a name and a value.
// It returns the key itself if there is no such message.
func (l Lang) T(key string, pairs ...any) string { return l.localize(key, false, pairs) }

// N is T for a message with plural forms, in which {{.Count}} is count.
func (l Lang) N(key string, count int, pairs ...any) string {
	singular := count == 1 || count == -1 || count == 0 && l == French
	return l.localize(key, singular, append([]any{"Count", count}, pairs...))
}

func (l Lang) localize(key string, singular bool, pairs []any) string {
	switch m := l.areaOf(key).messages[key]; {
	case m == nil:
		return key
	case singular && m.One != "":
		return fill(m.One, pairs)
	default:
		return fill(m.Other, pairs)
	}
}

// Messages returns, unfilled and ready for JSON, every message whose key starts
// with prefix. Each is a string, or a map of its "one" and "other" forms.
func (l Lang) Messages(prefix string) map[string]any {
	found := map[string]any{}
	for id, load := range areas {
		if id.lang != l.known() || !strings.HasPrefix(id.name, prefix) && !strings.HasPrefix(prefix, id.name) {
			continue
		}
		for key, m := range load().messages {
			switch {
			case !strings.HasPrefix(key, prefix):
			case m.One == "":
				found[key] = m.Other
			default:
				found[key] = map[string]string{"one": m.One, "other": m.Other}
			}
		}
	}
	return found
}
