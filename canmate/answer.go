package canmate

import (
	"cmp"
	"slices"

	"github.com/autrait/autrait/chess"
)

// This file holds the types of an answer: the verdict and its evidence.

// A Verdict says whether a side can still mate.
type Verdict uint8

// The verdicts. Yes and No are certain; Unknown says only that the work allowed ran out.
const (
	Unknown Verdict = iota
	Yes
	No
)

// String returns "yes", "no" or "unknown".
func (v Verdict) String() string {
	switch v {
	case Yes:
		return "yes"
	case No:
		return "no"
	}
	return "unknown"
}

// An Answer is a verdict with its evidence.
type Answer struct {
	Verdict Verdict
	// Line, for Yes, is a series of legal moves that ends in the side's mate. It
	// is rarely the shortest, and is empty if the mate is already on the board.
	Line []chess.Move
	// Proof, for No, says why there is no such series.
	Proof Proof
	// Nodes is the part of the budget that was spent.
	Nodes int
}

// A ProofKind is a reason why a side can never mate. Its text is stable.
type ProofKind string

// The kinds of proof.
const (
	// Checkmated: the side is itself mated.
	Checkmated ProofKind = "checkmated"
	// Stalemate: the side to move has no legal move, and is not in check.
	Stalemate ProofKind = "stalemate"
	// Material: no arrangement of the pieces left is a mate by the side.
	Material ProofKind = "material"
	// Locked: some pieces can never get past each other, and the rest cannot
	// build a mate around them.
	Locked ProofKind = "locked"
	// Forced: within a few moves, every continuation leads to one of the above.
	Forced ProofKind = "forced"
	// Exhausted: play can go on, but a search of all that can arise found no mate.
	Exhausted ProofKind = "exhausted"
)

// A Proof says why a side can never mate.
type Proof struct {
	Kind ProofKind
	// Outcome, for Forced, is where the continuations lead, if they all lead to
	// the same one of Checkmated, Stalemate, Material and Locked. Otherwise it is empty.
	Outcome ProofKind
	// Squares, for Locked and Exhausted, holds the pieces that bar the way.
	Squares chess.SquareSet
}

func provenNo(proof Proof) Answer { return Answer{Verdict: No, Proof: proof} }

// And joins the proofs for the two sides of a dead position into the one that
// explains most: a lack of material on one side gives way to any other reason.
func (p Proof) And(other Proof) Proof {
	order := []ProofKind{Material, Locked, Forced, Exhausted}
	if slices.Index(order, other.Kind) > slices.Index(order, p.Kind) {
		p, other = other, p
	}
	if other.Kind != Material && cmp.Or(other.Outcome, other.Kind) != p.Outcome {
		p.Outcome = ""
	}
	return p
}
