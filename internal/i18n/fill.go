package i18n

import (
	"fmt"
	"strings"
)

// fill runs the two actions that a message may have: {{.Name}}, and {{if .Name}}…{{else}}…{{end}} on a
// boolean. text/template would do it, but it makes the linker keep every method of the program,
// which the static site cannot afford.
func fill(text string, pairs []any) string {
	var out strings.Builder
	for shown := true; ; {
		before, rest, found := strings.Cut(text, "{{")
		if !found && out.Len() == 0 {
			return before
		}
		if shown {
			out.WriteString(before)
		}
		if !found {
			return out.String()
		}
		var action string
		action, text, _ = strings.Cut(rest, "}}")
		switch name, isTest := strings.CutPrefix(action, "if ."); {
		case isTest:
			shown = valueOf(name, pairs) == true
		case action == "else":
			shown = !shown
		case action == "end":
			shown = true
		case shown:
			fmt.Fprint(&out, valueOf(strings.TrimPrefix(action, "."), pairs))
		}
	}
}

// valueOf returns the last value given under a name.
func valueOf(name string, pairs []any) any {
	for i := len(pairs)&^1 - 2; i >= 0; i -= 2 {
		if pairs[i] == name {
			return pairs[i+1]
		}
	}
	return "<no value>"
}
