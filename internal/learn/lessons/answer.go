package lessons

import "strings"

// Answer writes out a solution for an answer sheet, with the others if there are a few of one
// step each. It is empty for a game, which has none.
func (a Attempt) Answer() string {
	lang, start := a.words.Lang(), a.position()
	if a.Kind == "game" {
		return ""
	}
	var steps []string
	end, last := a, Feedback{}
	for hint, ok := end.Hint(); ok; hint, ok = end.Hint() {
		end, last = end.Try(hint.ID)
		if a.Kind == "task" {
			hint.Text = hint.ID[:2] + "-" + hint.ID[2:]
		}
		steps = append(steps, hint.Text)
	}
	text := strings.Join(steps, ", ")
	switch {
	case len(steps) == 1 && a.Kind != "task":
		text = lang.Choice(a.solutions())
	case a.Kind == "tactic" || a.Kind == "ending":
		text = a.words.Variation(start, end.game.Line().Moves()[a.game.Ply():])
	}
	if lang.Has(a.key + ".solved") {
		last.Text = lang.T(a.key + ".solved")
	} else if a.Kind != "ending" {
		last.Text = ""
	}
	return join(text+".", last.Text)
}

// solutions lists the steps that solve the exercise at once.
func (a Attempt) solutions() (texts []string) {
	for _, option := range a.candidates() {
		if next, _ := a.Try(option.ID); !next.solved {
			continue
		}
		if m, err := a.position().ParseUCI(option.ID); err == nil {
			option.Text = a.written(a.position(), m)
		}
		texts = append(texts, option.Text)
	}
	return texts
}
