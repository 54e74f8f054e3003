package words

import (
	"slices"

	"github.com/autrait/autrait/internal/i18n/eventwords"
	"github.com/autrait/autrait/tournament"
)

// Reason words a reason for a pairing, a rank or a warning of event. It is empty for the zero
// reason. Players are called by their Name, or by their ID if they have none.
func (s Speaker) Reason(event *tournament.Event, reason tournament.Reason) string {
	return s.about(event).Reason(reason)
}

// Fault says what is wrong with a tournament or its TRF, and where. The event gives the
// players' names, and may be nil, as it is when [tournament.ReadTRF] fails.
func (s Speaker) Fault(event *tournament.Event, err *tournament.Error) string {
	return s.about(event).Error(err)
}

func (s Speaker) about(event *tournament.Event) eventwords.Speaker {
	speaker := eventwords.Speaker{Lang: s.narrator.Lang()}
	if event != nil {
		speaker.Name = func(id int) string {
			if i := slices.IndexFunc(event.Players, func(p tournament.Player) bool { return p.ID == id }); i >= 0 {
				return event.Players[i].Name
			}
			return ""
		}
	}
	return speaker
}
