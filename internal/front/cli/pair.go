package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/tournament"
)

type pairRun struct {
	eventFile
	why, check                      bool
	round, planned, player, against int
	initial                         tournament.Color

	out *bufio.Writer
}

func (a *app) pairCommand() *cobra.Command {
	r := &pairRun{eventFile: eventFile{app: a}}
	cmd := r.eventCommand("pair", r.checkFlags, r.run)
	flags := cmd.Flags()
	flags.BoolVar(&r.why, "why", false, a.lang.T("pair.flag.why"))
	flags.IntVar(&r.player, "player", 0, a.lang.T("pair.flag.player"))
	flags.IntVar(&r.against, "against", 0, a.lang.T("pair.flag.against"))
	flags.BoolVar(&r.check, "check", false, a.lang.T("pair.flag.check"))
	flags.IntVar(&r.round, "round", 0, a.lang.T("pair.flag.round"))
	flags.IntVar(&r.planned, "planned", 0, a.lang.T("pair.flag.planned"))
	flags.Var(a.choice([]string{"white", "black"}, func(color string) { r.initial = tournament.Color(color) }), "initial-color", a.lang.T("pair.flag.initial-color"))
	return cmd
}

func (r *pairRun) checkFlags(cmd *cobra.Command) error {
	switch {
	case cmd.Flags().Changed("against") && (r.player == 0 || r.player == r.against):
		return usageError("pair.against-needs-player")
	case r.check && r.player != 0:
		return usageError("pair.check-alone")
	}
	return nil
}

func (r *pairRun) run(cmd *cobra.Command) error {
	e, lastRound := r.event, len(r.event.Rounds)+1
	if r.check {
		lastRound = max(1, len(e.Rounds))
	}
	if err := cmp.Or(inRange(cmd, "round", 1, lastRound), inRange(cmd, "planned", max(1, len(e.Rounds)), tournament.MaxRounds),
		inRange(cmd, "player", 1, len(e.Players)), inRange(cmd, "against", 0, len(e.Players))); err != nil {
		return err
	}
	e.Planned, e.InitialColor = cmp.Or(r.planned, e.Planned), cmp.Or(r.initial, e.InitialColor)
	r.out = bufio.NewWriter(r.stdout)
	if r.check {
		return cmp.Or(r.checkRounds(cmd.Context()), r.out.Flush())
	}
	p, err := r.pair(cmd.Context(), cmp.Or(r.round, lastRound))
	switch {
	case err != nil:
	case cmd.Flags().Changed("against"):
		err = r.writeWhyNot(cmd.Context(), p)
	case r.why || r.player != 0:
		err = r.writeWhy(cmd.Context(), p)
	default:
		boards := boardsOf(p.Round)
		fmt.Fprintln(r.out, len(boards))
		for _, b := range boards {
			fmt.Fprintln(r.out, b.white, b.black)
		}
	}
	return cmp.Or(err, r.out.Flush())
}

func (r *pairRun) pair(ctx context.Context, round int) (*tournament.Pairing, error) {
	e := r.event
	drawn := e.InitialColor == "" && e.System == tournament.Swiss
	if drawn {
		e.InitialColor = []tournament.Color{tournament.White, tournament.Black}[rand.IntN(2)]
	}
	p, err := e.Pair(ctx, round)
	if err != nil {
		return nil, err
	}
	if drawn {
		r.remark(r.lang.T("pair.drawn", "Color", r.words.Color(e.InitialColor), "Record", "152 "+strings.ToUpper(string(e.InitialColor[:1]))))
	}
	if round <= len(e.Rounds) && len(boardsOnlyIn(e.Rounds[round-1], p.Round)) > 0 {
		r.remark(r.lang.T("pair.not-as-played", "Round", round))
	}
	return p, nil
}

// A pairedBoard is a game, or the bye if black is 0.
type pairedBoard struct{ white, black int }

func boardsOf(round tournament.Round) (boards []pairedBoard) {
	for _, g := range round.Games {
		boards = append(boards, pairedBoard{g.White, g.Black})
	}
	for _, id := range round.LeftOver {
		boards = append(boards, pairedBoard{id, 0})
	}
	return boards
}

// writeWhy explains each board, or that of --player.
func (r *pairRun) writeWhy(ctx context.Context, p *tournament.Pairing) error {
	written := false
	for i, b := range boardsOf(p.Round) {
		if r.player != 0 && r.player != b.white && r.player != b.black {
			continue
		} else if written {
			fmt.Fprintln(r.out)
		}
		switch written = true; {
		case b.black != 0:
			fmt.Fprintln(r.out, r.lang.T("pair.board", "Board", i+1, "White", r.words.Player(b.white), "Black", r.words.Player(b.black)))
		case r.event.System == tournament.Swiss:
			fmt.Fprintln(r.out, r.lang.T("pair.bye", "Player", r.words.Player(b.white)))
		default:
			fmt.Fprintln(r.out, r.lang.T("pair.rest", "Player", r.words.Player(b.white)))
		}
		if err := r.writeReasons(ctx, p, b.white, "  "); err != nil {
			return err
		}
	}
	if !written {
		return r.writeReasons(ctx, p, r.player, "")
	}
	return nil
}

func (r *pairRun) writeReasons(ctx context.Context, p *tournament.Pairing, player int, indent string) error {
	reasons, err := p.Why(ctx, player)
	for _, reason := range reasons {
		fmt.Fprintln(r.out, indent+r.words.Reason(reason))
	}
	return cmp.Or(err, r.out.Flush())
}

func (r *pairRun) writeWhyNot(ctx context.Context, p *tournament.Pairing) error {
	switch reason, err := p.WhyNot(ctx, r.player, r.against); {
	case err != nil:
		return err
	case reason.Code != "":
		fmt.Fprintln(r.out, r.words.Reason(reason))
	case r.against == 0:
		fmt.Fprintln(r.out, r.lang.T("pair.has-bye", "Player", r.words.Player(r.player)))
	default:
		fmt.Fprintln(r.out, r.lang.T("pair.they-meet", "Player", r.words.Player(r.player), "Other", r.words.Player(r.against)))
	}
	return nil
}
