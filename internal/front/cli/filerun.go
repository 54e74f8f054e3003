package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/collection"
	"github.com/autrait/autrait/internal/study/gamefile"
)

// maxJobs keeps the games in hand, a few for each job, well within memory.
const maxJobs = 64

// softMemoryLimit is the heap at which the collector works harder.
const softMemoryLimit = 64 << 20

// errSomeFiles ends a command that has named the files it could not read.
var errSomeFiles = i18n.Errorf("check.some-files")

// A tally counts games and their findings.
type tally struct {
	games, faulty, errors, warnings int
	assumed                         int // files whose encoding was assumed
}

func (t *tally) count(findings []audit.Finding) {
	before := t.errors
	for _, f := range findings {
		if f.Severity == audit.Error {
			t.errors++
		} else {
			t.warnings++
		}
		if f.Code == audit.EncodingAssumed {
			t.assumed++
		}
	}
	if t.games++; t.errors > before {
		t.faulty++
	}
}

func (t *tally) add(other tally) {
	*t = tally{t.games + other.games, t.faulty + other.faulty, t.errors + other.errors, t.warnings + other.warnings, t.assumed + other.assumed}
}

// A fileOutput is what a command has to say about a run of games.
type fileOutput struct {
	results, diagnostics bytes.Buffer
	tally
	packed []collection.Game
	tree   collection.Tree
}

// A fileRun takes a command through files of games, with a progress bar.
type fileRun struct {
	*app
	jobs     int
	encoding encodingValue
	results  io.Writer
	// gather, if set, receives each output in the order of the files.
	gather  func(*fileOutput) error
	total   tally
	failed  bool   // some file could not be read
	skipped string // the output, when it is a new file in a folder that is read
}

func (a *app) newFileRun(jobs int, results io.Writer) *fileRun {
	return &fileRun{app: a, jobs: jobs, results: results}
}

// addFlags gives cmd the flags that say how files are read.
func (r *fileRun) addFlags(cmd *cobra.Command) {
	cmd.Flags().IntVar(&r.jobs, "jobs", 0, r.lang.T("check.flag.jobs"))
	r.addEncodingFlag(cmd)
}

func (r *fileRun) addEncodingFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&r.encoding, "encoding", r.lang.T("check.flag.encoding"))
}

// over calls visit for each game, on several cores, and writes in file order.
func (r *fileRun) over(ctx context.Context, paths []string, visit func(*fileOutput, gamefile.Entry)) error {
	if r.jobs < 0 {
		return usageError("check.bad-jobs")
	}
	if err := r.refuseOwnOutput(paths); err != nil {
		return err
	}
	// Very little stays live, so by default the collector would run all the time.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(softMemoryLimit))
	bar := r.newProgress(paths)
	defer bar.hide()
	stream := gamefile.Stream[fileOutput]{Jobs: min(cmp.Or(r.jobs, runtime.GOMAXPROCS(0)), maxJobs), Charset: r.encoding.charset, Visit: visit}
	if r.notationGiven {
		stream.Notations = []chess.Notation{r.notation}
	}
	stream.Fail = func(err error) {
		bar.hide()
		r.failed = true
		r.warn(err)
	}
	stream.Emit = func(out *fileOutput, consumed int64) error {
		if out.diagnostics.Len() > 0 || out.results.Len() > 0 && isTerminal(r.results) {
			bar.hide()
		}
		r.total.add(out.tally)
		out.diagnostics.WriteTo(r.stderr)
		_, err := out.results.WriteTo(r.results)
		if err == nil && r.gather != nil {
			err = r.gather(out)
		}
		bar.show(consumed)
		return err
	}
	before := r.total.games
	err := stream.Run(ctx, func(yield func(gamefile.File, error) bool) {
		for file, err := range archive.Walk(paths, r.stdin) {
			if (err != nil || file.Name != r.skipped) && !yield(file, err) {
				return
			}
		}
	})
	if err == nil && !r.failed && r.total.games == before {
		r.warn(i18n.Errorf("check.empty", "File", i18n.Excerpt(strings.Join(paths, ", "))))
	}
	return err
}

// outcome returns the error that gives the run's exit code.
func (r *fileRun) outcome(err error) error {
	switch {
	case err != nil:
		return err
	case r.failed:
		return errSomeFiles
	case r.total.errors > 0:
		return errFaulty
	}
	return nil
}

// refuseOwnOutput stops "a.pgn >> a.pgn", which would grow the file without end,
// and "a.pgn > a.pgn", where success would hide that the shell has emptied it.
func (r *fileRun) refuseOwnOutput(paths []string) error {
	output := regularFile(r.results)
	if output == nil {
		return nil
	}
	for path, err := range archive.List(paths) {
		input := regularFile(r.stdin)
		if path != archive.Stdin && err == nil {
			input, _ = os.Stat(path)
		}
		switch {
		case input == nil || !os.SameFile(input, output):
		case output.Size() > 0:
			return i18n.Errorf("check.own-output", "File", i18n.Printable(path))
		case slices.Contains(paths, path):
			return i18n.Errorf("check.emptied", "File", i18n.Printable(path))
		default:
			r.skipped = path
		}
	}
	return nil
}

// regularFile describes a stream that is a file on disk, and is nil for any other.
func regularFile(stream any) os.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// writeFindings writes a line for each finding, in the form that editors jump to.
func (a *app) writeFindings(w io.Writer, entry gamefile.Entry, findings []audit.Finding) {
	if len(findings) == 0 {
		return
	}
	game := a.gameName(entry)
	for _, f := range findings {
		f = a.namingFlag(f)
		text := a.lang.T("check.finding."+string(f.Severity), "Game", game, "Text", a.narrator().Line(f.Explanation))
		fmt.Fprintf(w, "%s:%d: %s [%s]\n", i18n.Printable(entry.File), f.Line, text, f.Code)
	}
}

// settlingFlags gives the flag that answers a finding. The findings themselves name
// none, since the page shows them too.
var settlingFlags = map[string]string{"ambiguous-notation": "--notation", "notation-assumed": "--notation", audit.EncodingAssumed: "--encoding"}

func (a *app) namingFlag(f audit.Finding) audit.Finding {
	if flag, ok := settlingFlags[f.Code]; ok {
		f.Text += " " + a.lang.T("check.with-flag", "Flag", flag)
	}
	return f
}

// gameName returns the game's number, and its players if they are known.
func (a *app) gameName(entry gamefile.Entry) string {
	game := a.lang.T("check.game", "Number", entry.Record.Number)
	if white, black := entry.Game.Tags.Get("White"), entry.Game.Tags.Get("Black"); strings.Trim(white+black, "?") != "" {
		game += " (" + i18n.Excerpt(cmp.Or(white, "?")) + " – " + i18n.Excerpt(cmp.Or(black, "?")) + ")"
	}
	return game
}
