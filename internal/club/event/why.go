package event

import (
	"context"
	"errors"
	"slices"

	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/tournament"
)

// Why explains a player's place in a round or, if other is set, why the two do not meet. The rules are asked
// again, so where the round is not what they now give, it says that first, and then what they would give.
func (e *Event) Why(ctx context.Context, lang i18n.Lang, number, player, other int) (sentences []string, err error) {
	if number < 1 || number > len(e.Rounds) {
		return nil, &tournament.Error{Fault: tournament.NoSuchRound, Round: number}
	}
	t, speaker := e.Tournament(), e.Speaker(lang)
	pairing, err := t.Pair(ctx, number)
	if errors.Is(err, tournament.NoPairing) {
		return []string{lang.T("organising.why.no-pairing")}, nil
	} else if err != nil {
		return nil, err
	}
	if placeOf(pairing.Round, player) != placeOf(t.Rounds[number-1], player) {
		sentences = append(sentences, lang.T("organising.why.differs"))
	}
	var reasons []tournament.Reason
	if other == 0 {
		reasons, err = pairing.Why(ctx, player)
	} else if reason, whyNotErr := pairing.WhyNot(ctx, player, other); reason.Code != "" || whyNotErr != nil {
		reasons, err = []tournament.Reason{reason}, whyNotErr
	} else {
		sentences = append(sentences, lang.T("organising.why.they-meet", "Player", speaker.Player(player), "Other", speaker.Player(other)))
	}
	for _, reason := range reasons {
		sentences = append(sentences, speaker.Reason(reason))
	}
	return sentences, err
}

// placeOf returns White and Black of a player's game, or zeros.
func placeOf(round tournament.Round, player int) [2]int {
	if i := slices.IndexFunc(round.Games, func(g tournament.Game) bool { return g.White == player || g.Black == player }); i >= 0 {
		return [2]int{round.Games[i].White, round.Games[i].Black}
	}
	return [2]int{}
}
