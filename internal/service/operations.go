package service

import (
	"slices"
	"sync"

	"github.com/autrait/autrait/internal/club/roster"
)

const (
	pgnMedia    = "application/x-chess-pgn; charset=utf-8"
	backupMedia = "application/x-ndjson"
	csvMedia    = "text/csv; charset=utf-8"
	textMedia   = "text/plain; charset=utf-8"
)

// Operations returns every operation. They must not be changed.
var Operations = sync.OnceValue(func() []*Operation {
	promised := promisedOperations()
	for _, op := range promised {
		op.Promised = true
	}
	return slices.Concat(promised, playOperations(), learnOperations(), studyOperations(), collectionOperations(), clubOperations(), eventOperations(), classOperations())
})

// Lookup returns the operation with a name, or nil.
func Lookup(name string) *Operation {
	if i := slices.IndexFunc(Operations(), func(op *Operation) bool { return op.Name == name }); i >= 0 {
		return Operations()[i]
	}
	return nil
}

func promisedOperations() []*Operation {
	return []*Operation{
		define("createGame", "POST /api/games", "Create a game", (*Service).createGame).creates(),
		define("listGames", "GET /api/games", "List the games with these ids, or else every game in play", (*Service).listGames),
		define("exportGames", "GET /api/export", "Download every game", (*Service).exportGames).gives(pgnMedia).slow(),
		define("game", "GET /api/games/{id}", "Read a game", (*Service).game),
		define("gamePGN", "GET /api/games/{id}/pgn", "Download a game", (*Service).gamePGN).gives(pgnMedia),
		define("join", "POST /api/games/{id}/join", "Take a free seat", (*Service).join),
		define("command", "POST /api/games/{id}/commands", "Act in a game; answers once the command is stored", (*Service).command).withToken(),
		define("hint", "POST /api/games/{id}/hint", "Ask for a move, against the computer only", (*Service).hint).withToken().slow(),
		define("explain", "POST /api/explain", "Judge a position, and a move in it", (*Service).explain).takesUpTo(maxQuestion),
	}
}

func playOperations() []*Operation {
	return []*Operation{
		define("info", "GET /api/server", "Describe the server, its rule sets and its levels", (*Service).info),
		define("host", "GET /api/host", "Ask whether this browser controls the program, and who can reach it", (*Service).describeHost),
		define("letOthersJoin", "POST /api/host", "Let other devices on the network connect, or drop them", (*Service).letOthersJoin),
		define("quit", "POST /api/host/quit", "Stop the program", (*Service).quit),
		define("invitations", "POST /api/games/{id}/invitations", "Read the invitations to the free seats of one's game", (*Service).invitations).withToken(),
		define("invitedSeat", "POST /api/games/{id}/invited", "Ask what an invitation is for", (*Service).invitedSeat),
		define("matchedLevel", "GET /api/level", "Read the computer's level that matches one's results", (*Service).matchedLevel),
		define("qr", "POST /api/qr", "Draw a QR code", (*Service).qr),
	}
}

func learnOperations() []*Operation {
	return []*Operation{
		define("course", "GET /api/lessons", "Read the rules course", (*Service).course),
		define("exercise", "POST /api/lessons/{lesson}/{exercise}", "Set an exercise, and judge a step of it", (*Service).exercise),
		define("courses", "GET /api/courses", "Read every course", (*Service).courses),
		define("learning", "POST /api/learning", "Ask where a learner stands, and what comes next", (*Service).learning).takesUpTo(maxProgress),
		define("choosePuzzles", "POST /api/puzzles/choose", "Choose a learner's next puzzles", (*Service).choosePuzzles).takesUpTo(maxProgress),
		define("tryPuzzle", "POST /api/puzzles/try", "Set a puzzle, and judge a move in it", (*Service).tryPuzzle),
		define("readPuzzles", "POST /api/puzzles/file", "Read the puzzles of a CSV file", (*Service).readPuzzles).takesUpTo(maxPuzzleFile),
		define("gameMistakes", "POST /api/games/{id}/mistakes", "Turn one's mistakes in a finished game into puzzles", (*Service).gameMistakes).withToken().takesUpTo(maxProgress).slow(),
		define("worksheet", "POST /api/worksheet", "Set diagrams to print, with their answers", (*Service).worksheet).slow(),
		define("myProgress", "GET /api/me/progress", "Read one's progress", (*Service).myProgress).withToken(),
		define("forgetProgress", "POST /api/me/progress/forget", "Delete one's progress", (*Service).forgetProgress).withToken(),
	}
}

func studyOperations() []*Operation {
	return []*Operation{
		define("chess960", "GET /api/chess960/{number}", "Read a Chess960 starting position, from 0 to 959", (*Service).chess960),
		define("readRecord", "POST /api/pgn/game", "Read one game, with its variations and findings", (*Service).readRecord).takesUpTo(maxViewedGame),
		define("readPasted", "POST /api/pgn/text", "Tell whether a text is one game or position, or several", (*Service).readPasted).takesUpTo(maxPasted),
		define("editRecord", "POST /api/pgn/edit", "Change one game, and read it with its variations and findings", (*Service).editRecord).takesUpTo(maxViewedGame),
		define("engineLines", "POST /api/engine", "Have the engine look at a position; a line of JSON for each depth", (*Service).engineLines).takesUpTo(maxQuestion).slow(),
		define("reviewRecord", "POST /api/pgn/review", "Review one game; a line of JSON for each step", (*Service).reviewRecord).takesUpTo(maxViewedGame).slow(),
		define("reviewGame", "POST /api/games/{id}/review", "Review a game, unless two people are playing it", (*Service).reviewGame).slow(),
	}
}

func collectionOperations() []*Operation {
	return []*Operation{
		define("keptGame", "GET /api/collection/games/{id}", "Read a game of one's collection", (*Service).keptGame).withToken(),
		define("saveGame", "POST /api/collection/games/{id}", "Save a game in one's collection, new or not", (*Service).saveGame).withToken().takesUpTo(maxSavedGame),
		define("deleteKeptGame", "POST /api/collection/games/{id}/delete", "Delete a game of one's collection", (*Service).deleteKeptGame).withToken(),
		define("importGames", "POST /api/collection/import", "Add files of games; a line of JSON for each step", (*Service).importGames).withToken().takesUpTo(maxImport).slow(),
		define("findGames", "POST /api/collection/find", "Search one's collection, with an opening tree", (*Service).findGames).withToken().takesUpTo(DefaultBody),
		define("foundFiles", "POST /api/collection/files", "List the files that the games of a search came from", (*Service).foundFiles).withToken().takesUpTo(DefaultBody),
		define("exportFound", "POST /api/collection/export", "Download the games of a search", (*Service).exportFound).gives(pgnMedia).withToken().slow(),
		define("deleteFound", "POST /api/collection/delete", "Delete the games of a search", (*Service).deleteFound).withToken().slow(),
	}
}

func clubOperations() []*Operation {
	return []*Operation{
		define("wall", "GET /api/wall", "Choose the games for a big screen", (*Service).wall),
		define("addPerson", "POST /api/people", "Add a person", (*Service).addPerson).creates(),
		define("useCode", "POST /api/people/code", "Bring a person onto this device, by their short code", (*Service).useCode),
		define("me", "GET /api/me", "Read the person whose token this is", (*Service).me).withToken(),
		define("changeMe", "POST /api/me", "Change one's name or picture", (*Service).changeMe).withToken(),
		define("myCode", "POST /api/me/code", "Get a short code for another device", (*Service).myCode).withToken(),
		define("adopt", "POST /api/me/adopt", "Make a visitor's games and progress one's own", (*Service).adopt).withToken().takesUpTo(maxProgress),
		define("myGames", "GET /api/me/games", "List one's games, the latest first", (*Service).myGames).withToken(),
		define("myResults", "GET /api/me/results", "Count one's results, by opponent and level", (*Service).myResults).withToken(),
		define("myPGN", "GET /api/me/pgn", "Download one's games", (*Service).myPGN).gives(pgnMedia).withToken().slow(),
		define("exportMe", "GET /api/me/export", "Download all that is one's own", (*Service).exportMe).gives(backupMedia).withToken().slow(),
		define("everyone", "POST /api/people/everyone", "Bring everyone onto the device that owns the store", (*Service).everyone).takesUpTo(maxBelongings),
		define("backUp", "POST /api/backup", "Download everything, on the device that owns the store", (*Service).backUp).gives(backupMedia).takesUpTo(maxBelongings).slow(),
		define("restore", "POST /api/restore", "Add what a backup file holds; the body is a line with DeviceKeys, then the file", (*Service).restore).takesUpTo(maxBackup).slow(),
		define("deleteMe", "POST /api/me/delete", "Delete oneself", (*Service).deleteMe).withToken(),
	}
}

func classOperations() []*Operation {
	return []*Operation{
		define("createClass", "POST /api/classes", "Create a class", (*Service).createClass).creates().withToken(),
		define("class", "GET /api/classes/{id}", "Read a class: every pupil's work for its teacher, and their own for a pupil", (*Service).class),
		define("changeClass", "POST /api/classes/{id}/changes", "Change a class", (*Service).changeClass).withToken().takesUpTo(maxClassChange),
		define("classCards", "POST /api/classes/{id}/cards", "Read the pupils' cards", (*Service).classCards).withToken().slow(),
		define("classCSV", "GET /api/classes/{id}/csv", "Download a class's grid for a spreadsheet", (*Service).classCSV).gives(csvMedia).withToken().slow(),
		define("exportClass", "GET /api/classes/{id}/export", "Download a class, with all that is its pupils' own", (*Service).exportClass).gives(backupMedia).withToken().slow(),
		define("deleteClass", "POST /api/classes/{id}/delete", "Delete a class, and its pupils", (*Service).deleteClass).withToken().slow(),
	}
}

func eventOperations() []*Operation {
	return []*Operation{
		define("myClub", "GET /api/club", "List the events and classes that concern one", (*Service).myClub),
		define("myBoard", "GET /api/me/board", "Ask whether a game of an event or a class awaits one", (*Service).myBoard).withToken(),
		define("readRoster", "POST /api/roster", "Read a list of players, typed or from a spreadsheet", (*Service).readRoster).takesUpTo(roster.MaxSize),
		define("createEvent", "POST /api/events", "Create a tournament", (*Service).createEvent).creates().withToken(),
		define("importEvent", "POST /api/events/trf", "Create a tournament from a TRF file", (*Service).importEvent).creates().withToken().takesUpTo(roster.MaxSize),
		define("event", "GET /api/events/{id}", "Read a tournament, unless it is as last seen", (*Service).event),
		define("changeEvent", "POST /api/events/{id}/changes", "Change a tournament", (*Service).changeEvent).withToken().takesUpTo(maxEventChange),
		define("tryEventChange", "POST /api/events/{id}/trial", "See a tournament as a change would leave it", (*Service).tryEventChange).withToken(),
		define("eventStandings", "GET /api/events/{id}/standings", "Rank the players, or some of them", (*Service).eventStandings),
		define("eventWhy", "GET /api/events/{id}/why", "Explain a player's place in a round, or why two do not meet", (*Service).eventWhy).slow(),
		define("eventCards", "POST /api/events/{id}/cards", "Give each player who is not yet a person a card, and read the cards", (*Service).eventCards).withToken().slow(),
		define("eventTRF", "GET /api/events/{id}/trf", "Download a tournament for FIDE", (*Service).eventTRF).gives(textMedia).withToken().slow(),
		define("eventCSV", "GET /api/events/{id}/csv", "Download the crosstable for a spreadsheet", (*Service).eventCSV).gives(csvMedia).slow(),
		define("eventPGN", "GET /api/events/{id}/pgn", "Download a tournament's games", (*Service).eventPGN).gives(pgnMedia).slow(),
		define("deleteEvent", "POST /api/events/{id}/delete", "Delete a tournament, and the people who were made for it", (*Service).deleteEvent).withToken().slow(),
	}
}
