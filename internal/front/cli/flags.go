package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

// languageOf finds the language before the flags are parsed, since their help
// and their errors are already in it.
func languageOf(args []string) i18n.Lang {
	chosen := ""
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			chosen = value
		} else if arg == "--lang" && i+1 < len(args) {
			chosen = args[i+1]
		} else if arg == "--" {
			break
		}
	}
	return i18n.Match(chosen, cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
}

func (a *app) addGlobalFlags(root *cobra.Command) {
	var languages, notations []string
	for _, lang := range i18n.Langs() {
		languages = append(languages, lang.String())
	}
	for _, notation := range chess.Notations() {
		notations = append(notations, notation.String())
	}
	// languageOf has already acted on --lang; here it is only checked.
	root.PersistentFlags().Var(a.choice(languages, func(string) {}), "lang", a.lang.T("cli.flag.lang"))
	root.PersistentFlags().Var(a.choice(notations, func(code string) {
		a.notation, _ = chess.ParseNotation(code)
		a.notationGiven = true
	}), "notation", a.lang.T("cli.flag.notation"))
}

// A choiceValue is a flag that takes one of a few words. The shell completes them.
type choiceValue struct {
	lang    i18n.Lang
	choices []string
	chosen  string
	set     func(string)
}

// choice returns a flag value that calls set with the word that was chosen.
func (a *app) choice(choices []string, set func(string)) *choiceValue {
	return &choiceValue{lang: a.lang, choices: choices, set: set}
}

func (c *choiceValue) String() string { return c.chosen }
func (c *choiceValue) Type() string   { return strings.Join(c.choices, "|") }

func (c *choiceValue) Set(word string) error {
	if word = strings.ToLower(word); !slices.Contains(c.choices, word) {
		return i18n.Errorf("cli.usage.choice", "Choices", c.lang.Choice(c.choices))
	}
	c.chosen = word
	c.set(word)
	return nil
}

// A fenValue is a --fen flag. It is empty only if the flag is absent, so that an
// empty variable in a script is a bad FEN and not the starting position.
type fenValue string

func (f *fenValue) String() string { return string(*f) }
func (f *fenValue) Type() string   { return "FEN" }

func (f *fenValue) Set(fen string) error {
	*f = fenValue(cmp.Or(fen, " "))
	return nil
}

// variantOf returns the variant that a --chess960 flag asks for.
func variantOf(chess960 bool) chess.Variant {
	if chess960 {
		return chess.Chess960
	}
	return chess.Standard
}
