package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/autrait/autrait/tournament"
)

// checkRounds pairs each round of the file again, or that of --round, and writes how it differs.
func (r *pairRun) checkRounds(ctx context.Context) error {
	// A file with no initial colour has no colours at all to compare.
	r.event.InitialColor = cmp.Or(r.event.InitialColor, tournament.White)
	checked, differing := 0, 0
	for round := 1; round <= len(r.event.Rounds); round++ {
		if r.round != 0 && round != r.round || len(boardsOf(r.event.Rounds[round-1])) == 0 {
			continue
		}
		findings, err := r.checkRound(ctx, round)
		if err != nil {
			return cmp.Or(r.out.Flush(), err)
		}
		if checked++; len(findings) > 0 {
			differing++
			fmt.Fprintf(r.out, "%s\n  %s\n", r.lang.T("pair.differs", "Round", round), strings.Join(findings, "\n  "))
		}
	}
	if fmt.Fprintln(r.out, r.lang.T("pair.checked", "Checked", checked, "Differing", differing)); differing > 0 {
		return errFaulty
	}
	return nil
}

func (r *pairRun) checkRound(ctx context.Context, round int) (findings []string, err error) {
	played := r.event.Rounds[round-1]
	reasons, err := r.event.Warnings(round)
	if err != nil {
		return nil, err
	}
	switch p, err := r.event.Pair(ctx, round); {
	case errors.Is(err, tournament.NoPairing):
		findings = append(findings, r.words.Error(err))
	case err != nil:
		return nil, err
	case len(boardsOnlyIn(played, p.Round)) == 0:
		return nil, nil
	default:
		inFile := boardsOnlyIn(played, p.Round)
		findings = append(findings,
			r.lang.T("pair.in-file", "Boards", listBoards(inFile)),
			r.lang.T("pair.by-rules", "Boards", listBoards(boardsOnlyIn(p.Round, played))))
		for i := 0; r.why && i < len(inFile); i++ {
			reason, err := p.WhyNot(ctx, inFile[i].white, inFile[i].black)
			if err != nil {
				return nil, err
			} else if reason.Code != "" {
				reasons = append(reasons, reason)
			}
		}
	}
	for _, reason := range reasons {
		findings = append(findings, r.words.Reason(reason))
	}
	return findings, nil
}

// boardsOnlyIn returns the boards of one round that another lacks. A forfeit with no
// colours matches either way round.
func boardsOnlyIn(round, other tournament.Round) []pairedBoard {
	has, eitherWay := map[pairedBoard]bool{}, map[pairedBoard]bool{}
	for _, b := range boardsOf(other) {
		has[b] = true
	}
	for _, g := range slices.Concat(round.Games, other.Games) {
		if g.NoColors {
			eitherWay[pairedBoard{g.White, g.Black}], eitherWay[pairedBoard{g.Black, g.White}] = true, true
		}
	}
	return slices.DeleteFunc(boardsOf(round), func(b pairedBoard) bool { return has[b] || eitherWay[b] && has[pairedBoard{b.black, b.white}] })
}

func listBoards(boards []pairedBoard) string {
	texts := make([]string, len(boards))
	for i, b := range boards {
		texts[i] = fmt.Sprintf("%d-%d", b.white, b.black)
	}
	return strings.Join(texts, ", ")
}
