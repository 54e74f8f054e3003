package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/wire"
)

type playOptions struct {
	game string // a link or the id of a saved game
	// given reports whether a flag was on the command line.
	given func(flag string) bool

	rules, side, clock, fen          string
	chess960, touchMove, manualPress bool
	computer                         int
	myLevel                          bool
	name, opponent                   string
	as, against                      string // people

	db, engine, pgn              string
	resume, list, plain, letters bool
}

// newGameFlags would be ignored in a game that exists, and so are refused there.
var newGameFlags = []string{"computer", "my-level", "side", "rules", "clock", "fen", "chess960", "touch-move", "manual-press", "opponent", "against"}

func (a *app) playCommand() *cobra.Command {
	var o playOptions
	cmd := a.command("play [GAME]", "play")
	cmd.Args = argCount(0, 1)
	flags := cmd.Flags()
	help := func(name string) string { return a.lang.T("play.flag." + name) }
	var ruleSets []string
	for _, rules := range arbiter.RuleSets() {
		ruleSets = append(ruleSets, rules.Name)
	}
	flags.IntVar(&o.computer, "computer", 0, help("computer"))
	flags.Var(a.choice([]string{"white", "black", "random"}, func(side string) { o.side = side }), "side", help("side"))
	flags.Var(a.choice(ruleSets, func(name string) { o.rules = name }), "rules", help("rules"))
	for name, value := range map[string]*string{
		"clock": &o.clock, "fen": &o.fen, "name": &o.name, "opponent": &o.opponent, "engine": &o.engine, "pgn": &o.pgn,
		"as": &o.as, "against": &o.against,
	} {
		flags.StringVar(value, name, "", help(name))
	}
	for name, value := range map[string]*bool{
		"chess960": &o.chess960, "touch-move": &o.touchMove, "manual-press": &o.manualPress,
		"my-level": &o.myLevel, "resume": &o.resume, "list": &o.list, "plain": &o.plain, "letters": &o.letters,
	} {
		flags.BoolVar(value, name, false, help(name))
	}
	a.addDatabaseFlag(cmd, &o.db)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if o.given = flags.Changed; len(args) > 0 {
			o.game = args[0]
		}
		if err := o.check(); err != nil {
			return err
		}
		return a.play(cmd.Context(), o)
	}
	return cmd
}

func (o playOptions) isNew() bool { return o.game == "" && !o.resume && !o.list }

func (o playOptions) check() error {
	for _, flag := range newGameFlags {
		if o.given(flag) && !o.isNew() {
			return usageError("play.not-new", "Flag", flag)
		}
	}
	switch against := o.given("computer") || o.myLevel; {
	case o.given("computer") && o.myLevel:
		return usageError("play.level-or-mine")
	case o.given("computer") && (o.computer < 1 || o.computer > engine.MaxLevel):
		return usageError("play.bad-level", "Level", o.computer, "Most", engine.MaxLevel)
	case against && (o.given("opponent") || o.given("against")):
		return usageError("play.needs-two")
	case o.given("as") && o.given("name"), o.given("against") && o.given("opponent"):
		return usageError("play.name-or-person")
	case o.given("against") && !o.given("as"):
		return usageError("play.against-needs-as")
	case o.given("as") && strings.Contains(o.game, "/"):
		return usageError("play.person-with-link")
	case !against && o.given("side"):
		return usageError("play.needs-computer", "Flag", "side")
	case !against && o.given("engine") && o.isNew():
		return usageError("play.needs-computer", "Flag", "engine")
	}
	return nil
}

// newGame reads the flags that set a game up.
func (o playOptions) newGame() wire.NewGame {
	game := wire.NewGame{
		Rules: wire.RuleSetName(o.rules), Side: wire.ChooseBoth, Clock: o.clock, FEN: o.fen, Chess960: o.chess960,
		ManualPress: o.manualPress, Computer: o.computer, Name: o.name, Opponent: o.opponent,
	}
	if o.computer > 0 {
		game.Side = wire.SideChoice(o.side)
	}
	if o.given("touch-move") {
		game.TouchMove = &o.touchMove
	}
	return game
}
