package uci

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An OptionType says which values an [Option] takes.
type OptionType string

// The types of option.
const (
	Check  OptionType = "check"  // "true" or "false"
	Spin   OptionType = "spin"   // a whole number from Min to Max
	Combo  OptionType = "combo"  // one of Choices
	Button OptionType = "button" // none
	String OptionType = "string" // any line of text
)

// An Option is a setting that an engine offers.
type Option struct {
	Name     string
	Type     OptionType
	Default  string
	Min, Max int
	Choices  []string
}

const (
	chess960Option = "UCI_Chess960"
	ponderOption   = "Ponder"
	emptyValue     = "<empty>"
)

// findOption ignores case, as the protocol asks.
func findOption(options []Option, name string) (Option, bool) {
	for _, o := range options {
		if strings.EqualFold(o.Name, name) {
			return o, true
		}
	}
	return Option{}, false
}

// accept returns value in its usual spelling, if the option takes it.
func (o Option) accept(value string) (string, error) {
	choices := o.Choices
	switch o.Type {
	case Spin:
		n, err := strconv.Atoi(value)
		if err != nil || n < o.Min || n > o.Max {
			return "", fmt.Errorf("%s takes a number from %d to %d, not %.40q", o.Name, o.Min, o.Max, value)
		}
		return strconv.Itoa(n), nil
	case Check:
		choices = []string{"true", "false"}
		fallthrough
	case Combo:
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return "", fmt.Errorf("%s takes %s, not %.40q", o.Name, strings.Join(choices, " or "), value)
		}
		return choices[i], nil
	case Button:
		return "", nil
	}
	if strings.ContainsAny(value, "\r\n") {
		return "", fmt.Errorf("%s takes a single line", o.Name)
	}
	if value == emptyValue {
		return "", nil
	}
	return value, nil
}

// line returns the "option" line that declares o.
func (o Option) line() string {
	line := fmt.Sprintf("option name %s type %s", o.Name, o.Type)
	switch {
	case o.Type == Button:
		return line
	case o.Default == "":
		line += " default " + emptyValue
	default:
		line += " default " + o.Default
	}
	if o.Type == Spin {
		line += fmt.Sprintf(" min %d max %d", o.Min, o.Max)
	}
	for _, choice := range o.Choices {
		line += " var " + choice
	}
	return line
}

// parseOption reads the words after "option".
func parseOption(words []string) (o Option, ok bool) {
	name, rest := cut(words, "type")
	if len(name) < 2 || name[0] != "name" || len(rest) == 0 {
		return o, false
	}
	o.Name, o.Type, rest = strings.Join(name[1:], " "), OptionType(rest[0]), rest[1:]
	for len(rest) > 0 {
		end := 1
		for end < len(rest) && (o.Type == String || !slices.Contains([]string{"default", "min", "max", "var"}, rest[end])) {
			end++
		}
		switch value := strings.Join(rest[1:end], " "); rest[0] {
		case "default":
			o.Default = strings.TrimPrefix(value, emptyValue)
		case "min":
			o.Min, _ = strconv.Atoi(value)
		case "max":
			o.Max, _ = strconv.Atoi(value)
		case "var":
			o.Choices = append(o.Choices, value)
		}
		rest = rest[end:]
	}
	return o, true
}

// cut splits words round the first keyword, if there is one.
func cut(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}
