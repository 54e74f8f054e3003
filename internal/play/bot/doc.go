// Package bot seats an engine at games as an ordinary player.
//
// A [Player] keeps nothing about a game: it is handed each game that awaits the
// computer, and answers from its snapshot. So it resumes after a restart, and
// several nodes may each run one. All searches go through one [Pool].
package bot
