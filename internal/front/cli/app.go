// Package cli holds the commands. It is the only place that picks
// implementations: which store, which engine, which terminal.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// The exit codes of every command.
const (
	exitFine      = 0
	exitFaulty    = 1
	exitCannotRun = 2
)

// errFaulty ends a command that has judged its input faulty, and has said why.
var errFaulty = errors.New("the input is faulty")

// An app is what every command shares: the streams and the global flags.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	lang i18n.Lang
	// notation is English unless notationGiven.
	notation      chess.Notation
	notationGiven bool

	helpErr error // from writing the help, which cobra gives no way to return
}

// Main runs the command that the process was started with, and returns its exit code.
func Main() int {
	cobra.MousetrapHelpText = "" // Cobra would otherwise refuse a double click on Windows.
	code := Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if code != exitFine && mousetrap.StartedByExplorer() {
		// The window closes with the program, and would take the reason with it.
		fmt.Fprintln(os.Stderr, languageOf(nil).T("cli.press-enter"))
		_, _ = fmt.Scanln()
	}
	return code
}

// Run runs one command line, without the program's name, and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, lang: languageOf(args)}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil for os.Args
	cmd, err := root.ExecuteContextC(ctx)
	switch err = cmp.Or(err, a.helpErr); {
	case err == nil:
		return exitFine
	case errors.Is(err, errFaulty):
		return exitFaulty
	default:
		a.warn(err)
		if errors.Is(err, errUsage) {
			fmt.Fprintln(a.stderr, a.lang.T("cli.see-help", "Command", cmd.CommandPath()))
		}
		return exitCannotRun
	}
}

// warn writes an error on standard error, in the user's language.
func (a *app) warn(err error) {
	fmt.Fprintln(a.stderr, a.lang.T("cli.error", "Text", a.lang.Error(err)))
}

// narrator writes moves in the letters of --notation, or else of the language.
func (a *app) narrator() narrate.Narrator {
	n := narrate.New(a.lang)
	if a.notationGiven {
		return n.WithNotation(a.notation)
	}
	return n
}
