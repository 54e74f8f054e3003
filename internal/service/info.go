package service

import (
	"context"
	"strconv"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/play/strength"
	"github.com/autrait/autrait/internal/wire"
)

var commonClocks = []string{"1+0", "3+2", "5+3", "10+5", "15+10", "30+20", "90+30", "40/90+30,30+30"}

// offeredOptions are those that suit each rule set. The API takes any with any.
var offeredOptions = map[wire.RuleSetName][]string{
	wire.Friendly:   {"touch_move"},
	wire.Online:     {},
	wire.Tournament: {"manual_press"},
}

func (s *Service) info(_ context.Context, c Caller, _ none) (wire.Info, error) {
	info := wire.Info{Version: s.version, CanList: c.MayList, CanBackUp: s.isOwner(c), Clocks: commonClocks, Encodings: encodingNames()}
	if c.Origin != "" {
		info.Origin = &c.Origin
	}
	for _, rules := range arbiter.RuleSets() {
		id := wire.RuleSetName(rules.Name)
		name, text := c.words().RuleSet(rules.Name)
		info.RuleSets = append(info.RuleSets, wire.RuleSet{ID: id, Name: name, Text: text, TouchMove: rules.TouchMove, Options: offeredOptions[id]})
	}
	for level := 1; level <= engine.MaxLevel; level++ {
		key := "game.level." + strconv.Itoa(level)
		text := c.Lang.T(key + ".text")
		if rating, known := strength.Rating(level); known {
			text += " " + c.Lang.T("game.level.rating", "Rating", strconv.Itoa(rating))
		}
		info.Levels = append(info.Levels, wire.Level{Level: level, Name: c.Lang.T(key), Text: text})
	}
	return info, nil
}
