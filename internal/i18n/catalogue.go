package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed messages/*/*.json
var files embed.FS

// An area is one file of the catalogue.
type area struct {
	localizer *goi18n.Localizer
	messages  map[string]*goi18n.Message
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
	file, err := goi18n.ParseMessageFileBytes(content, path, nil)
	if err != nil {
		panic(fmt.Sprintf("i18n: %s: %v", path, err))
	}
	messages := make(map[string]*goi18n.Message, len(file.Messages))
	for _, m := range file.Messages {
		m.One, m.Other = lang.typeset(m.One), lang.typeset(m.Other)
		m.Many = m.Other // French sets the millions apart, for no word that we use
		messages[m.ID] = m
	}
	tag := language.Make(lang.String())
	bundle := goi18n.NewBundle(tag)
	bundle.MustAddMessages(tag, file.Messages...)
	return area{goi18n.NewLocalizer(bundle), messages}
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
func (l Lang) T(key string, pairs ...any) string { return l.localize(key, nil, pairs) }

// N is T for a message with plural forms, in which {{.Count}} is count.
func (l Lang) N(key string, count int, pairs ...any) string {
	return l.localize(key, count, append([]any{"Count", count}, pairs...))
}

func (l Lang) localize(key string, count any, pairs []any) string {
	a := l.areaOf(key)
	message := a.messages[key]
	if message == nil {
		return key
	}
	if message.One == "" && !strings.Contains(message.Other, "{{") {
		return message.Other
	}
	data := make(map[string]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		name, _ := pairs[i].(string)
		data[name] = pairs[i+1]
	}
	if message.One == "" {
		count = nil
	}
	text, err := a.localizer.Localize(&goi18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: count})
	if err != nil {
		return key
	}
	return text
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
