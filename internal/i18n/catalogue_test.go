package i18n

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

var action = regexp.MustCompile(`\{\{.*?\}\}`)

// inflections are the names under which a side comes in another grammatical
// case, "aux Blancs" or "White's", which the two languages need in different places.
var inflections = map[string]string{"Of": "Side", "To": "Side"}

// forms returns the one or two texts of a message.
func forms(message any) []string {
	if plural, ok := message.(map[string]string); ok {
		return []string{plural["one"], plural["other"]}
	}
	return []string{message.(string)}
}

func placeholders(message any) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(strings.Join(forms(message), " "), -1) {
		names[cmp.Or(inflections[match[1]], match[1])] = true
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEveryMessageIsInBothLanguages(t *testing.T) {
	english, french := English.Messages(""), French.Messages("")
	if len(english) == 0 {
		t.Fatal("the catalogue is empty")
	}
	for key := range french {
		if english[key] == nil {
			t.Errorf("%s is missing in English", key)
		}
	}
	for key, message := range english {
		if french[key] == nil {
			t.Errorf("%s is missing in French", key)
		} else if en, fr := placeholders(message), placeholders(french[key]); !slices.Equal(en, fr) {
			t.Errorf("%s takes %v in English and %v in French", key, en, fr)
		}
	}
}

// fillBothWays fills a text in with fill and with text/template, every condition being test.
func fillBothWays(t *testing.T, text string, test bool) (got, want string) {
	data, pairs := map[string]any{}, []any{}
	for _, match := range regexp.MustCompile(`\{\{(if )?\.(\w+)`).FindAllStringSubmatch(text, -1) {
		if data[match[2]] = "<" + match[2] + "{{>"; match[1] != "" {
			data[match[2]] = test
		}
		pairs = append(pairs, match[2], data[match[2]])
	}
	var out strings.Builder
	parsed, err := template.New("").Parse(text)
	if err == nil {
		err = parsed.Execute(&out, data)
	}
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return fill(text, pairs), out.String()
}

func TestMessagesAreWellFormed(t *testing.T) {
	for id, load := range areas {
		for key := range load().messages {
			if !strings.HasPrefix(key, id.name+".") {
				t.Errorf("%s is in the area %s", key, id.name)
			}
		}
	}
	for _, lang := range Langs() {
		for key, message := range lang.Messages("") {
			for _, text := range forms(message) {
				for _, test := range []bool{false, true} {
					if got, want := fillBothWays(t, text, test); got != want || text == "" {
						t.Errorf("%s in %s gives %q; as a template, %q", key, lang, got, want)
					}
				}
				if strings.HasPrefix(key, "page") && strings.Contains(placeholder.ReplaceAllString(text, ""), "{{") {
					t.Errorf("%s in %s has an action that the page cannot run", key, lang)
				}
			}
		}
	}
}

func TestNoKeyIsDefinedTwice(t *testing.T) {
	paths, _ := fs.Glob(files, "messages/*/*.json")
	topLevelKey := regexp.MustCompile(`(?m)^  "`)
	for _, path := range paths {
		content, _ := files.ReadFile(path)
		var messages map[string]any
		if err := json.Unmarshal(content, &messages); err != nil {
			t.Fatal(path, err)
		}
		if written := len(topLevelKey.FindAll(content, -1)); written != len(messages) {
			t.Errorf("%s has %d keys, of which %d differ", path, written, len(messages))
		}
	}
}

func TestFrenchIsAClubTeachers(t *testing.T) {
	faults := map[string]*regexp.Regexp{
		"no space before a high mark": regexp.MustCompile(`\pL[;!?]( |$)|\pL: `),
		"English quotation marks":     regexp.MustCompile(`[“”]`),
		"a word that players avoid":   regexp.MustCompile(`(?i)\b(reines?|horloges?|match nul)\b`),
	}
	for key, message := range French.Messages("") {
		for name, fault := range faults {
			if found := fault.FindString(action.ReplaceAllString(strings.Join(forms(message), "\n"), "0")); found != "" && !strings.HasSuffix(key, ".example") {
				t.Errorf("%s has %s: %q", key, name, found)
			}
		}
	}
}
