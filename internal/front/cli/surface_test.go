package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/wire/promise"
)

// allCommands returns the root command and those under it, but cobra's own help.
func allCommands(lang i18n.Lang) []*cobra.Command {
	root := (&app{lang: lang}).rootCommand()
	commands := []*cobra.Command{root}
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			commands = append(append(commands, cmd), cmd.Commands()...)
		}
	}
	return commands
}

func TestCommandLineKeepsItsPromises(t *testing.T) {
	var offered []string
	for _, cmd := range allCommands(i18n.English) {
		offered = append(offered, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			for kind := range strings.SplitSeq(flag.Value.Type(), "|") {
				offered = append(offered, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), flag.Name, kind))
			}
			if flag.Shorthand != "" {
				offered = append(offered, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), flag.Shorthand, flag.Name))
			}
		})
	}
	promise.Keep(t, "../../../api/commands.txt", offered)
}

// A message that the catalogue lacks comes out as its key, which has no space in it.
func TestEveryCommandHasHelpAndExamples(t *testing.T) {
	for _, lang := range i18n.Langs() {
		for _, cmd := range allCommands(lang) {
			texts := []string{cmd.Short, cmd.Long}
			cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { texts = append(texts, flag.Usage) })
			for _, text := range texts {
				if !strings.Contains(text, " ") {
					t.Errorf("%s in %s: %q is no help", cmd.CommandPath(), lang, text)
				}
			}
			if !strings.Contains(cmd.Example, cmd.CommandPath()) {
				t.Errorf("%s has no example in %s", cmd.CommandPath(), lang)
			}
		}
	}
}
