// Package i18n is the catalogue of every sentence that a user sees, in English
// and French.
//
// The messages are in messages/PART/AREA.LANG.json, under keys that start with "AREA.".
// Each is a text, or an object with the forms "one" and "other"; [fill] lists its actions.
// An area is read when first used, so that a command pays only for its own. Areas whose
// name starts with "page" go to the browser, which understands only {{.Name}} and plurals.
package i18n

import (
	"strings"

	"golang.org/x/text/language"
)

// A Lang is a language of the catalogue, by its code. Any other value,
// the zero one included, behaves as English.
type Lang string

// The languages.
const (
	English Lang = "en"
	French  Lang = "fr"
)

// Langs returns the languages of the catalogue.
func Langs() []Lang { return []Lang{English, French} }

// Match returns the first language of the catalogue that the preferences name,
// or English. Each is a code, a POSIX locale or an Accept-Language header.
func Match(preferences ...string) Lang {
	for _, preference := range preferences {
		if !strings.ContainsAny(preference, ",;") {
			preference, _, _ = strings.Cut(preference, ".")
			preference, _, _ = strings.Cut(preference, "@")
		}
		tags, _, _ := language.ParseAcceptLanguage(preference)
		for _, tag := range tags {
			base, confidence := tag.Base()
			if lang := Lang(base.String()); confidence == language.Exact && lang.known() == lang {
				return lang
			}
		}
	}
	return English
}

// String returns "en" or "fr".
func (l Lang) String() string { return string(l.known()) }

func (l Lang) known() Lang {
	if l == French {
		return French
	}
	return English
}
