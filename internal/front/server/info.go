package server

import (
	"strconv"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/wire"
)

var commonClocks = []string{"1+0", "3+2", "5+3", "10+5", "15+10", "30+20", "90+30", "40/90+30,30+30"}

// offeredOptions are those that suit each rule set. The API takes any with any.
var offeredOptions = map[wire.RuleSetName][]string{
	wire.Friendly:   {"touch_move"},
	wire.Online:     {},
	wire.Tournament: {"manual_press"},
}

func (s *Server) info(r *request) (wire.Info, error) {
	info := wire.Info{Version: s.options.Version, CanList: s.mayList(r), Clocks: commonClocks}
	if origin := s.originForOthers(r); origin != "" {
		info.Origin = &origin
	}
	for _, rules := range arbiter.RuleSets() {
		id := wire.RuleSetName(rules.Name)
		name, text := r.words.RuleSet(rules.Name)
		info.RuleSets = append(info.RuleSets, wire.RuleSet{ID: id, Name: name, Text: text, TouchMove: rules.TouchMove, Options: offeredOptions[id]})
	}
	for level := 1; level <= engine.MaxLevel; level++ {
		key := "server.level." + strconv.Itoa(level)
		info.Levels = append(info.Levels, wire.Level{Level: level, Name: r.lang.T(key), Text: r.lang.T(key + ".text")})
	}
	return info, nil
}

// originForOthers is the address that the requester used, unless that is
// loopback, which would lead a guest to the guest's own machine.
func (s *Server) originForOthers(r *request) string {
	switch {
	case s.options.PublicURL != nil:
		return s.options.PublicURL.String()
	case isLoopback(r.Host) || r.Host == "":
		return s.options.LAN
	case s.trusts(parsePeer(r.RemoteAddr)) && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
