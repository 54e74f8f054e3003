// One game of the collection, by its id.
import { call, type CallOptions } from "../../api/call";
import { person } from "../../app/person";
import { randomId } from "../../browser/random";
import { stored } from "../../browser/storage";
import type { DeletedGames, KeptGame, SavedGame } from "../../wire.gen";

/** Opens the collection of whoever uses this browser with no profile. A new person adopts it. */
export const visitorKey = stored("collection-key", "");
visitorKey.value ||= `visitor-${randomId()}`;

/** The option that every request to the collection needs. */
export function asOwner(): Pick<CallOptions, "token"> {
  return { token: person.value?.token ?? visitorKey.value };
}

/** The id under which to save a new game. */
export function newGameId(): string {
  const letters = "abcdefghijklmnopqrstuvwxyz234567";
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => letters[byte % 32]).join("");
}

/** Reads a game that was saved, imported or played to its end. */
export function readGame(id: string): Promise<KeptGame> {
  return call("keptGame", { id }, asOwner());
}

/** Keeps a game's text exactly. With the version that it replaces, it fails as "stale" if there is a later one. */
export function saveGame(id: string, pgn: string, version?: number): Promise<SavedGame> {
  return call("saveGame", { id, body: { pgn, version } }, asOwner());
}

export function deleteGame(id: string): Promise<DeletedGames> {
  return call("deleteKeptGame", { id }, asOwner());
}
