// Package engine chooses chess moves, at eight levels of strength.
//
// Make an [Engine] with [New], and give [Engine.Search] a game and a [Request]:
//
//	result, err := engine.New(engine.Options{}).Search(ctx, game, engine.Request{
//		Limits: engine.Limits{MoveTime: time.Second},
//	})
//
// The game is a [chess.Line] rather than a position, so that the engine can
// seek or avoid a repetition. A search ends at the first of its [Limits], or
// when its context does, and always has a legal move to give.
//
// Levels 1 to 7 play as people of growing skill do: they look a short way
// ahead, judge roughly and overlook moves. Level 8 is the full engine.
//
// The package has no text protocol; package uci has.
package engine
