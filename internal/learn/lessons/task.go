package lessons

import (
	"cmp"
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/learn/kingless"
)

// A "task" exercise is a [kingless.Task]: its targets are its stars, or else the black men.

func (e *Exercise) firstTask() kingless.Task {
	targets := cmp.Or(chess.SetOf(e.Stars...), e.Board.Side(chess.Black))
	return kingless.Task{Board: e.Board, Targets: targets, Walls: chess.SetOf(e.Walls...)}
}

func judgeTask(a Attempt, step string) (Attempt, Feedback) {
	m, ok := kingless.ParseMove(step)
	if !ok {
		return a.wrong("unreadable")
	}
	next, fault, causes := a.task.Try(m)
	if fault != kingless.NoFault {
		return a, a.explainFault(a.task.Board, m, fault, causes)
	}
	scored := next.Targets != a.task.Targets
	switch a.task, a.lastStep = next, m.String(); {
	case next.Done():
		way, _ := a.firstTask().Solve()
		a.earned = starsFor(a.steps+1-len(way), 0, max(2, len(way)/3))
		if a.earned == MostStars {
			return a.finish(narrate.Explanation{Text: a.tell("done.par")})
		}
		return a.finish(narrate.Explanation{Text: a.words.Lang().N("first-steps.done.slow", len(way), "Moves", a.steps+1)})
	case scored:
		return a.proceed(a.words.Lang().N("first-steps.more", next.Targets.Count()))
	}
	return a.proceed(a.tell("go-on"))
}

// MostStars is what a perfect finish earns.
const MostStars = 3

// starsFor rewards a finish with so many moves over par, given the most for three stars and for two.
func starsFor(over, forThree, forTwo int) int {
	switch {
	case over <= forThree:
		return MostStars
	case over <= forTwo:
		return 2
	}
	return 1
}

// tell speaks to a young child.
func (a Attempt) tell(key string, pairs ...any) string {
	return i18n.Capitalize(a.words.Lang().T("first-steps."+key, pairs...))
}

func (a Attempt) explainFault(board kingless.Board, m kingless.Move, fault kingless.Fault, causes chess.SquareSet) Feedback {
	var feedback Feedback
	feedback.Squares, feedback.Arrows = causes.Squares(), []narrate.Arrow{{From: m.From, To: m.To, Kind: narrate.TryArrow}}
	switch fault {
	case kingless.Astray:
		feedback.Text = a.tell("fault.astray." + board.At(m.From).Role().String())
	case kingless.Taken:
		taker := causes.First()
		feedback.Text = a.tell("fault.taken", "Piece", i18n.Capitalize(a.words.Lang().T("words.black."+board.At(taker).Role().String())))
		feedback.Arrows = append(feedback.Arrows, narrate.Arrow{From: taker, To: m.To, Kind: narrate.ThreatArrow})
	default:
		feedback.Text = a.tell("fault." + string(fault))
	}
	return feedback
}

func hintAtTask(a Attempt) Option {
	way, _ := a.task.Solve()
	return a.kinglessOption(a.task.Board, way[0])
}

func (a Attempt) kinglessOption(board kingless.Board, m kingless.Move) Option {
	return Option{m.String(), a.words.Lang().T("first-steps.move", "Piece", a.words.PieceOn(board.At(m.From).Role(), m.From), "To", m.To)}
}

func showTask(a Attempt, scene *Scene) {
	a.showKingless(scene, a.task.Board, chess.White, a.task.Moves())
	scene.Stars, scene.Walls = a.task.Targets&chess.SetOf(a.Stars...), a.task.Walls
	list := func(key string, squares chess.SquareSet) {
		if squares != 0 {
			scene.Spoken = join(scene.Spoken, a.tell("spoken."+key, "List", strings.Join(names(squares), ", ")))
		}
	}
	list("stars", scene.Stars)
	list("walls", scene.Walls)
}

func (a Attempt) showKingless(scene *Scene, board kingless.Board, turn chess.Color, moves []kingless.Move) {
	scene.FEN, scene.Spoken = board.String()+" "+turn.String()[:1], describeBoard(a.words.Lang(), board)
	scene.Last, scene.Kingless = a.lastStep, true
	for _, m := range moves {
		scene.Legal = append(scene.Legal, m.String())
	}
}

func describeBoard(lang i18n.Lang, board kingless.Board) string {
	var men []string
	for _, side := range []chess.Color{chess.White, chess.Black} {
		for s := range board.Side(side).All() {
			men = append(men, lang.T("words.on-square", "Piece", lang.T("words."+side.String()+"."+board.At(s).Role().String()), "Square", s))
		}
	}
	if men == nil {
		return lang.T("lessons.spoken.empty")
	}
	return i18n.Capitalize(lang.List(men)) + "."
}
