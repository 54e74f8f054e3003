package i18n

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// A quickParser spares text/template for the messages that only fill in names.
// A server words every move that it sends, and would otherwise feel the cost.
type quickParser struct{ template.TextParser }

func (p *quickParser) Parse(text, leftDelim, rightDelim string) (template.ParsedTemplate, error) {
	if strings.Contains(placeholder.ReplaceAllString(text, ""), "{{") {
		return p.TextParser.Parse(text, leftDelim, rightDelim)
	}
	f := form{literals: placeholder.Split(text, -1)}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		f.names = append(f.names, match[1])
	}
	return f, nil
}

// A form is a message cut at its placeholders: each name stands between two literals.
type form struct{ literals, names []string }

func (f form) Execute(data any) (string, error) {
	values, _ := data.(map[string]any)
	text := append(make([]byte, 0, 128), f.literals[0]...)
	for i, name := range f.names {
		switch value := values[name].(type) {
		case string:
			text = append(text, value...)
		case nil:
			text = append(text, "<no value>"...) // as text/template has it
		default:
			text = fmt.Append(text, value)
		}
		text = append(text, f.literals[i+1]...)
	}
	return string(text), nil
}

var parser = &quickParser{}
