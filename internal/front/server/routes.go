package server

import (
	"net/http"
	"slices"

	"github.com/autrait/autrait/internal/wire"
)

// routes is the whole API. The OpenAPI document is made from it.
func (s *Server) routes() []route {
	page := s.pageRoutes()
	for i := range page {
		page[i].isForPage = true
	}
	return slices.Concat(s.programRoutes(), page)
}

// programRoutes are promised for good, with their messages: api/http.txt records them.
func (s *Server) programRoutes() []route {
	return []route{
		post("/api/games", "Create a game", s.create).answers(http.StatusCreated),
		get("/api/games", "List the games with these ids, or else every game in play", s.list).query("ids", "finished", "after"),
		stream("GET", "/api/export", "Download every game", pgnType, s.export).costly(),
		get("/api/games/{id}", "Read a game", s.game),
		stream("GET", "/api/games/{id}/pgn", "Download a game", pgnType, s.gamePGN),
		post("/api/games/{id}/join", "Take the free seat", s.join),
		post("/api/games/{id}/commands", "Act in a game; answers once the command is stored", s.command).seated(),
		post("/api/games/{id}/hint", "Ask for a move, against the computer only", s.hint).seated().costly(),
		stream("GET", "/api/games/{id}/ws", "Follow and play a game: send ClientMessage, receive ServerMessage", "", s.socket).query("seq").answers(http.StatusSwitchingProtocols),

		post("/api/explain", "Judge a position, and a move in it", s.explain).body(maxQuestion),
		stream("GET", "/api/openapi.json", "Read this document", "application/json", s.openAPI),
		get("/healthz", "Check that the store answers", s.health).unmetered(),
		stream("GET", "/metrics", "Read the Prometheus metrics", "text/plain", s.serveMetrics).unmetered(),
	}
}

// pageRoutes serve only the page of the same release, and may change with it.
func (s *Server) pageRoutes() []route {
	return []route{
		get("/api/server", "Describe the server, its rule sets and its levels", s.info),
		stream("GET", "/api/messages/{lang}", "Read the page's sentences in a language", "application/json", s.messages),
		post("/api/qr", "Draw a QR code", s.qr),

		get("/api/lessons", "Read the rules course", s.course),
		post("/api/lessons/{lesson}/{exercise}", "Set an exercise, and judge a step of it", s.exercise),
		get("/api/chess960/{number}", "Read a Chess960 starting position, from 0 to 959", s.array960),
		post("/api/clock", "Replay the presses of a clock that stands beside a real board", s.readClock).body(maxClockLog),

		stream("POST", "/api/pgn/games", "List the games of a PGN file, an archive of them, or a FEN", "application/json", s.collection).
			uploads("application/octet-stream").yields(wire.Collection{}).query("letters").body(maxUpload).costly(),
		post("/api/pgn/game", "Read one game, with its variations and findings", s.record).body(maxViewedGame),
		stream("POST", "/api/pgn/review", "Review one game; a line of JSON for each step", ndjsonType, s.reviewImported).
			takes(wire.GameSource{}).yields(wire.ReviewProgress{}).body(maxViewedGame).costly(),
		stream("POST", "/api/games/{id}/review", "Review a game, unless two people are playing it", ndjsonType, s.reviewPlayed).
			yields(wire.ReviewProgress{}).costly(),
	}
}
