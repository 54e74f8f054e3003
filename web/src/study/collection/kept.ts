// Whose collection it is, and the ids of its games.
import type { CallOptions } from "../../api/call";
import { person } from "../../app/person";
import { randomId } from "../../browser/random";
import { stored } from "../../browser/storage";

/** Opens the collection of whoever uses this browser with no profile. A new person adopts it. */
export const visitorKey = stored("collection-key", "");
visitorKey.value ||= `visitor-${randomId()}`;

/** Whether that collection has been given a game since it was last adopted. */
export const visitorHasGames = stored("collection-used", false);

/** Call it before a game is saved or imported with this token. */
export function noteKept(token: string | undefined): void {
  if (token === visitorKey.value) visitorHasGames.value = true;
}

/** The option that every request to the collection needs. */
export function asOwner(): Pick<CallOptions, "token"> {
  return { token: person.value?.token ?? visitorKey.value };
}

/** The id under which to save a new game. */
export function newGameId(): string {
  const letters = "abcdefghijklmnopqrstuvwxyz234567";
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => letters[byte % 32]).join("");
}
