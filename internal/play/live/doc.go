// Package live runs the games in play: it seats the players, puts their commands to the arbiter,
// stores each decision, and tells everyone who follows the game.
//
// A game is an append-only log in a [store.Store]. A [Hub] keeps an immutable [Snapshot] of each game in use,
// and that is only a cache: any hub takes any command by deciding it, appending at the next sequence
// number, and deciding again if another hub got there first. Nothing is acknowledged or shown before it is
// stored, so there is no leader to elect and nothing to recover after a crash.
//
// Hubs of one service share a heartbeat in the store. A gap in it is an outage, and every running clock
// gets that time back before anything else is decided in its game.
package live
