import { stored } from "../../browser/storage";
import type { Side } from "../../wire.gen";

/** The right to play in a game. With no sides, it is an organiser's, who hands it to White and only watches. */
export interface Seat {
  token: string;
  sides: Side[];
  /** The other seat's invitation, which only the game's creator has. */
  invite?: string;
}

/**
 * This browser's seats, by game, the oldest game first. A game has two when its invitation
 * was opened here too; the tab that plays the second has "?seat=1" in its address.
 */
export const heldSeats = stored<Record<string, Seat[]>>("seats", {});

/** The name that this browser's player last gave. */
export const playerName = stored("name", "");

export function seatsIn(game: string): Seat[] {
  return Object.hasOwn(heldSeats.value, game) ? (heldSeats.value[game] ?? []) : [];
}

/** Keeps a seat, or brings it up to date, and returns the address at which it is played. */
export function keepSeat(game: string, seat: Seat): string {
  const seats = [...seatsIn(game)];
  const known = seats.findIndex(({ token }) => token === seat.token);
  const index = known < 0 ? seats.length : known;
  seats[index] = { ...seats[index], ...seat };
  heldSeats.value = { ...heldSeats.value, [game]: seats };
  return index === 0 ? `/game/${game}` : `/game/${game}?seat=${index}`;
}
