package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/pgn"
)

// A conversion is one run of the convert command.
type conversion struct {
	*fileRun
	to      chess.Notation
	output  string
	inPlace bool
}

func (a *app) convertCommand() *cobra.Command {
	cmd := a.command("convert FILE...", "convert")
	c := conversion{fileRun: a.newFileRun(0, a.stdout)}
	c.addFlags(cmd)
	cmd.Args = argCount(1, anyNumber)
	var codes []string
	for _, notation := range chess.Notations() {
		codes = append(codes, notation.String())
	}
	cmd.Flags().Var(a.choice(codes, func(code string) { c.to, _ = chess.ParseNotation(code) }), "to", a.lang.T("convert.flag.to"))
	cmd.Flags().StringVarP(&c.output, "output", "o", "", a.lang.T("convert.flag.output"))
	cmd.Flags().BoolVar(&c.inPlace, "in-place", false, a.lang.T("convert.flag.in-place"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		err := c.run(cmd.Context(), paths)
		if err == nil && c.total.faulty > 0 {
			fmt.Fprintln(a.stderr, a.lang.N("convert.passed-through", c.total.faulty))
		}
		return c.outcome(err)
	}
	return cmd
}

func (c *conversion) run(ctx context.Context, paths []string) error {
	switch {
	case c.inPlace && (c.output != "" || slices.Contains(paths, archive.Stdin)):
		return usageError("convert.in-place-alone")
	case c.inPlace:
		return c.rewriteEach(ctx, paths)
	case c.output != "" && c.output != "-":
		return c.writeFile(ctx, c.output, paths)
	}
	return c.over(ctx, paths, c.convert)
}

func (c *conversion) rewriteEach(ctx context.Context, paths []string) error {
	failed := false
	for path, err := range archive.List(paths) {
		if c.failed = false; err == nil {
			err = c.writeFile(ctx, path, []string{path})
		}
		if errors.Is(err, context.Canceled) || errors.Is(err, errUsage) {
			return err
		} else if err != nil {
			c.warn(err)
		}
		failed = failed || c.failed || err != nil
	}
	c.failed = failed
	return nil
}

// writeFile replaces the file only once every input has been read to its end, so
// that it may be one of them.
func (c *conversion) writeFile(ctx context.Context, name string, paths []string) error {
	ctx, stop := signal.NotifyContext(ctx, endingSignals()...)
	defer stop()
	draft, err := archive.Create(name)
	if err != nil {
		return err
	}
	defer draft.Discard()
	c.results = draft
	before := c.total
	// A read from a pipe or a terminal cannot be interrupted, so it is left behind.
	done := make(chan error, 1)
	go func() { done <- c.over(ctx, paths, c.convert) }()
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	switch {
	case ctx.Err() != nil:
		return errors.Join(i18n.Errorf("convert.not-written", "File", i18n.Printable(name)), context.Canceled)
	case err != nil:
		return err
	case c.failed, c.total.games > before.games && c.total.games-before.games == c.total.faulty-before.faulty && isInput(name, paths):
		// A file with no readable game may be no PGN at all, and decoding would spoil it.
		fmt.Fprintln(c.stderr, c.lang.T("convert.not-written", "File", i18n.Printable(name)))
		return nil
	case c.total.assumed > before.assumed && isInput(name, paths):
		return i18n.Errorf("convert.encoding-in-doubt", "File", i18n.Printable(name))
	}
	return draft.Commit()
}

// endingSignals returns those that would end the process and leave its draft behind. One
// that is ignored, as under nohup, stays so.
func endingSignals() []os.Signal {
	return append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM, syscall.SIGPIPE)
}

func isInput(name string, paths []string) bool {
	output, err := os.Stat(name)
	for path := range archive.List(paths) {
		if input, inputErr := os.Stat(path); err == nil && inputErr == nil && os.SameFile(input, output) {
			return true
		}
	}
	return false
}

func (c *conversion) convert(out *fileOutput, entry gamefile.Entry) {
	if entry.Game == nil {
		out.results.WriteString(entry.Record.Text)
		return
	}
	findings := audit.Reading(c.lang, entry.Game, entry.Record.Line)
	out.count(findings)
	c.writeFindings(&out.diagnostics, entry, findings)
	if len(entry.Game.Errors) > 0 {
		passThrough(&out.results, entry.Record)
		return
	}
	writer := pgn.NewWriter(&out.results)
	writer.Notation = c.to
	if err := writer.Write(entry.Game); err != nil {
		panic(err) // a game read with no error can be written, and a buffer takes any write
	}
}

// passThrough copies a game as it is, with a blank line to keep it from the next.
func passThrough(w *bytes.Buffer, record pgn.Record) {
	w.WriteString(record.Text)
	for record.Part == 0 && !bytes.HasSuffix(w.Bytes(), []byte("\n\n")) {
		w.WriteByte('\n')
	}
}
