package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/autrait/autrait/internal/i18n"
)

// errUsage marks an error in the command line, after which help is offered.
var errUsage = errors.New("usage")

// usageError is [i18n.Errorf] for a mistake in the command line.
func usageError(key string, pairs ...any) error {
	return errors.Join(i18n.Errorf(key, pairs...), errUsage)
}

// anyNumber is the most of argCount that sets no limit.
const anyNumber = -1

// argCount accepts from least to most arguments.
func argCount(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError("cli.usage.missing", "Usage", cmd.UseLine())
		case most != anyNumber && len(args) > most:
			return usageError("cli.usage.extra", "Argument", i18n.Excerpt(args[most]))
		}
		return nil
	}
}

func (a *app) noSuchCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return usageError("cli.usage.near-command", "Command", i18n.Excerpt(args[0]), "Near", a.lang.Choice(near))
	}
	return usageError("cli.usage.no-command", "Command", i18n.Excerpt(args[0]))
}

// flagError words the errors of the flag parser from the catalogue.
func flagError(_ *cobra.Command, err error) error {
	dashed := func(name, shorthands string) string {
		if shorthands != "" {
			return "-" + i18n.Excerpt(name)
		}
		return "--" + i18n.Excerpt(name)
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return usageError("cli.usage.no-flag", "Flag", dashed(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError("cli.usage.no-value", "Flag", dashed(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usageError("cli.usage.bad-value", "Flag", "--"+e.GetFlag().Name, "Value", i18n.Excerpt(e.GetValue()), "Cause", valueCause(e))
	}
	return errors.Join(err, errUsage)
}

// valueCause replaces the standard parsers' complaints with what the flag expects.
func valueCause(e *pflag.InvalidValueError) error {
	switch kind := strings.TrimRight(e.GetFlag().Value.Type(), "0123456789"); kind {
	case "int", "uint", "float":
		return i18n.Errorf("cli.usage.number")
	case "bool":
		return i18n.Errorf("cli.usage.bool")
	case "duration":
		return i18n.Errorf("cli.usage.duration")
	}
	return e.Unwrap()
}
