package cli

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/study/archive"
	"github.com/autrait/autrait/internal/study/audit"
	"github.com/autrait/autrait/internal/study/gamefile"
	"github.com/autrait/autrait/pgn"
)

// The commands that run the engine take games one at a time, so that each result
// appears as soon as it is ready. An error that a visit returns ends the whole run.

// The bounds of their --nodes flag.
const (
	leastNodes = 1000
	mostNodes  = 1_000_000_000
)

func checkNodes(nodes int64) error {
	if nodes < leastNodes || nodes > mostNodes {
		return usageError("review.bad-nodes", "Least", leastNodes, "Most", mostNodes)
	}
	return nil
}

func (r *fileRun) fail(err error) {
	r.failed = true
	r.warn(err)
}

func (r *fileRun) eachFile(paths []string, visit func(gamefile.File) error) error {
	if err := r.refuseOwnOutput(paths); err != nil {
		return err
	}
	for file, failure := range archive.Walk(paths, r.stdin) {
		if failure != nil {
			r.fail(failure)
		} else if file.Name != r.skipped {
			if err := visit(file); err != nil {
				return err
			}
		}
	}
	return nil
}

// eachGame visits only the game with that number, unless it is 0.
func (r *fileRun) eachGame(file gamefile.File, only int, visit func(gamefile.Entry) error) error {
	var parser pgn.Parser
	if r.notationGiven {
		parser.Notations = []chess.Notation{r.notation}
	}
	scanner, games := pgn.NewScanner(file), 0
	scanner.Charset = r.encoding.charset
	for scanner.Scan() && (only == 0 || scanner.Record().Number <= only) {
		entry := gamefile.Entry{File: file.Name, Record: scanner.Record()}
		if games = entry.Record.Number; entry.Record.Part <= 1 {
			entry.Game, _ = parser.Parse(entry.Record) // the game lists its errors
		}
		if games >= only {
			if err := visit(entry); err != nil {
				return err
			}
		}
	}
	if err := scanner.Err(); err != nil {
		r.fail(gamefile.Failure(file.Name, err))
	} else if games < max(only, 1) {
		r.fail(i18n.Errorf("review.no-such-game", "File", i18n.Printable(file.Name), "Number", max(only, 1)))
	}
	return nil
}

// mainLine returns nil for a game that the engine cannot go over, and reports why.
func (r *fileRun) mainLine(entry gamefile.Entry) *chess.Line {
	if entry.Game == nil {
		return nil
	}
	findings := audit.Reading(r.lang, entry.Game, entry.Record.Line)
	r.total.count(findings)
	if r.writeFindings(r.stderr, entry, findings); len(entry.Game.Errors) > 0 {
		return nil
	}
	line, err := entry.Game.MainLine()
	if err != nil {
		r.skip(entry, i18n.Errorf("review.null-move"))
		return nil
	}
	return line
}

func (r *fileRun) skip(entry gamefile.Entry, cause error) {
	r.total.errors++
	r.warn(i18n.Errorf("review.skipped", "File", i18n.Printable(entry.File), "Line", entry.Record.Line, "Cause", cause))
}
