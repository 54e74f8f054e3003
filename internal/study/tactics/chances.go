package tactics

import "math"

// Chances turns an engine's score into the share of the point that a person can expect
// from it, between 0 and 1. The curve is the one that Lichess fitted to its players' games.
func Chances(centipawns int) float64 { return 1 / (1 + math.Exp(-0.00368208*float64(centipawns))) }
