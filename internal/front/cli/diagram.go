package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/diagram"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
)

var pictureFormats = []string{"svg", "png", "gif"}

type diagramOptions struct {
	diagramSource
	style          diagram.Style
	output, format string
	arrows, marks  []string
	delay          time.Duration
}

func (a *app) diagramCommand() *cobra.Command {
	var o diagramOptions
	cmd := a.command("diagram [FILE]", "diagram")
	cmd.Args = argCount(0, 1)
	flags, help := cmd.Flags(), func(flag string) string { return a.lang.T("diagram.flag." + flag) }
	flags.Var((*fenValue)(&o.fen), "fen", help("fen"))
	flags.StringVar(&o.moves, "moves", "", help("moves"))
	flags.BoolVar(&o.chess960, "chess960", false, a.lang.T("cli.flag.chess960"))
	flags.BoolVar(&o.unchecked, "unchecked", false, help("unchecked"))
	flags.IntVar(&o.game, "game", 1, help("game"))
	flags.IntVar(&o.ply, "ply", 0, help("ply"))
	flags.StringVarP(&o.output, "output", "o", "", help("output"))
	flags.Var(a.choice(pictureFormats, func(format string) { o.format = format }), "format", help("format"))
	flags.StringSliceVar(&o.arrows, "arrow", nil, help("arrow"))
	flags.StringSliceVar(&o.marks, "mark", nil, help("mark"))
	flags.IntVar(&o.style.Size, "size", diagram.DefaultSize, help("size"))
	flags.BoolVar(&o.style.Flipped, "flip", false, help("flip"))
	flags.BoolVar(&o.style.NoCoordinates, "no-coordinates", false, help("no-coordinates"))
	flags.DurationVar(&o.delay, "delay", time.Second, help("delay"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		o.plyGiven, o.gameGiven = flags.Changed("ply"), flags.Changed("game")
		if len(args) > 0 {
			o.file = args[0]
		}
		if err := o.settle(); err != nil {
			return err
		}
		return a.diagram(o)
	}
	return cmd
}

// settle picks the format, and refuses options that do not go together.
func (o *diagramOptions) settle() error {
	if o.output == "-" {
		o.output = ""
	}
	if o.format == "" && o.output == "" {
		o.format = "svg"
	} else if o.format == "" {
		o.format = strings.ToLower(strings.TrimPrefix(filepath.Ext(o.output), "."))
	}
	largest := diagram.MaxSize
	if o.format == "gif" {
		largest = diagram.MaxAnimationSize
	}
	switch {
	case !slices.Contains(pictureFormats, o.format):
		return usageError("diagram.unknown-format", "File", i18n.Printable(o.output))
	case o.style.Size < diagram.MinSize || o.style.Size > largest:
		return usageError("diagram.bad-size", "Least", diagram.MinSize, "Most", largest)
	case o.file != "" && (o.fen != "" || o.moves != "" || o.chess960):
		return usageError("diagram.two-sources")
	case o.gameGiven && o.file == "":
		return usageError("diagram.game-needs-file")
	case o.delay < diagram.MinDelay || o.delay > diagram.MaxDelay:
		return usageError("diagram.bad-delay", "Least", diagram.MinDelay.Milliseconds(), "Most", int(diagram.MaxDelay.Seconds()))
	case o.unchecked && (o.fen == "" && o.file == "" || o.plyGiven && o.ply != 0 || o.moves != "" || o.format == "gif"):
		return usageError("diagram.unchecked-alone")
	case o.format == "gif" && len(o.arrows)+len(o.marks) > 0:
		return usageError("diagram.still-only")
	case isSameFile(o.file, o.output):
		return usageError("diagram.over-input", "File", i18n.Printable(o.output))
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func (a *app) diagram(o diagramOptions) error {
	if o.output == "" && o.format != "svg" && isTerminal(a.stdout) {
		return usageError("diagram.to-terminal")
	}
	var picture bytes.Buffer
	if err := a.draw(&picture, o); err != nil {
		return err
	}
	if o.output == "" {
		_, err := picture.WriteTo(a.stdout)
		return err
	}
	draft, err := archive.Create(o.output)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := picture.WriteTo(draft); err != nil {
		return err
	}
	return draft.Commit()
}

func (a *app) draw(w io.Writer, o diagramOptions) error {
	arrows, err := parseArrows(o.arrows, o.marks)
	if err != nil {
		return err
	}
	line, still, err := a.readDiagramSource(o.diagramSource)
	if err != nil {
		return err
	}
	still.Style, still.Arrows = o.style, append(still.Arrows, arrows...)
	switch o.format {
	case "svg":
		return still.WriteSVG(w)
	case "png":
		return still.WritePNG(w)
	}
	err = diagram.Animation{Style: o.style, Line: line, Delay: o.delay}.WriteGIF(w)
	if errors.Is(err, diagram.ErrTooLong) {
		return i18n.Errorf("diagram.too-long", "Plies", line.Len(), "Most", diagram.MaxAnimationPlies)
	}
	return err
}
