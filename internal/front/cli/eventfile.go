package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/internal/club/textfile"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/eventwords"
	"github.com/autrait/autrait/tournament"
)

// An eventFile is the TRF file of a pair or standings command.
type eventFile struct {
	*app
	path     string
	encoding encodingValue
	event    *tournament.Event
	words    eventwords.Speaker
}

// eventCommand returns a command that reads its one file before it calls run.
func (f *eventFile) eventCommand(name string, check, run func(*cobra.Command) error) *cobra.Command {
	cmd := f.command(name+" FILE", name)
	cmd.Args = argCount(1, 1)
	cmd.Flags().Var(&f.encoding, "encoding", f.lang.T("check.flag.encoding"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f.path, f.words = args[0], eventwords.Speaker{Lang: f.lang}
		if err := check(cmd); err != nil {
			return err
		}
		if err := f.read(); err != nil {
			return f.explain(err)
		}
		return f.explain(run(cmd))
	}
	return cmd
}

func (f *eventFile) read() error {
	in := f.stdin
	if f.path != "-" {
		file, err := os.Open(f.path)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	text, err := textfile.Read(in, f.encoding.charset, tournament.MaxFileSize)
	if errors.Is(err, textfile.ErrTooLarge) {
		return &tournament.Error{Fault: tournament.FileTooLarge}
	} else if err != nil {
		return err
	}
	if f.event, err = tournament.ReadTRF(strings.NewReader(text)); err == nil {
		f.words = eventwords.WithNumbers(f.lang, f.event.Players)
	}
	return err
}

// remark writes something about the file on standard error.
func (f *eventFile) remark(text string) {
	if f.path != "-" {
		text = f.lang.T("pair.at-file", "File", i18n.Printable(f.path), "Text", text)
	}
	f.report("", text)
}

// explain reports a fault of the event, with the flag that mends it, and passes on any other error.
func (f *eventFile) explain(err error) error {
	fault, ok := errors.AsType[tournament.Fault](err)
	if !ok {
		return err
	}
	text := f.words.Error(err)
	switch fault {
	case tournament.NoRoundCount:
		text += " " + f.lang.T("pair.give-planned")
	case tournament.UnknownTiebreak:
		text += " " + f.lang.T("standings.give-tiebreaks")
	}
	f.remark(text)
	return errFaulty
}

// inRange refuses the value of a flag that was given, if it is out of range.
func inRange(cmd *cobra.Command, flag string, least, most int) error {
	if value, _ := cmd.Flags().GetInt(flag); cmd.Flags().Changed(flag) && (value < least || value > most) {
		return usageError("pair.out-of-range", "Flag", flag, "Least", least, "Most", most)
	}
	return nil
}
