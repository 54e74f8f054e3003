// A visitor's rights in games, which this browser holds. A person's are the service's to know.
import { opposite } from "../../board/position";
import { stored } from "../../browser/storage";
import type { Side } from "../../wire.gen";

/** The right to play in a game, or to run it. */
export interface Seat {
  token: string;
  sides: Side[];
  organiser?: boolean;
  /** Black's invitation, in a game that an organiser of format 1 set up. */
  invite?: string;
}

/**
 * This browser's seats, by game, the oldest game first. A game has two when its invitation
 * was opened here too; the tab that plays the second has "?seat=1" in its address.
 */
export const heldSeats = stored<Record<string, Seat[]>>("seats", {});

/** The name that a visitor last gave on joining a game. */
export const playerName = stored("name", "");

/** In format 1 an organiser had no token of their own, and kept White's to hand it over. */
export function isKeptForWhite(seat: Seat): boolean {
  return seat.sides.length === 0 && !seat.organiser;
}

export function seatsIn(game: string): Seat[] {
  return Object.hasOwn(heldSeats.value, game) ? (heldSeats.value[game] ?? []) : [];
}

/** The latest games in which a seat is held, as many as the service lists at once, for an "ids" parameter. */
export function heldGameIds(): string {
  return Object.keys(heldSeats.value).slice(-100).join(",");
}

/** Where the person who is playing has their own seat in a game, whatever this browser holds in it. */
export function addressForPerson(game: string): string {
  return seatsIn(game).length > 0 ? `/game/${game}?seat=person` : `/game/${game}`;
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

export function dropSeat(game: string, token: string): void {
  const { [game]: seats = [], ...others } = heldSeats.value;
  const left = seats.filter((seat) => seat.token !== token);
  heldSeats.value = left.length > 0 ? { ...heldSeats.value, [game]: left } : others;
}

/** Keeps the seats that the same tokens have in the rematches of these games. */
export function followRematches(games: { id: string; rematch?: string | null }[]): void {
  for (const { id, rematch } of games) {
    if (!rematch || seatsIn(rematch).length > 0) continue;
    for (const seat of seatsIn(id)) keepSeat(rematch, { ...seat, sides: seat.sides.map(opposite) });
  }
}
