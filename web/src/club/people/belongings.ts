// What a visitor has done in this browser, which a person can make their own.
import { call } from "../../api/call";
import { forgetVisitorProgress, visitorHasProgress, visitorProgress } from "../../learn/course/progress";
import { dropSeat, heldSeats, isKeptForWhite } from "../../play/game/seats";
import { visitorHasGames, visitorKey } from "../../study/collection/kept";
import type { HeldSeat } from "../../wire.gen";

/** The most seats that one request takes. */
const seatsAtOnce = 100;

function seats(): HeldSeat[] {
  return Object.entries(heldSeats.value).flatMap(([game, held]) =>
    held.filter((seat) => !isKeptForWhite(seat)).map(({ token }) => ({ game, token })),
  );
}

export function visitorHasBelongings(): boolean {
  return seats().length > 0 || visitorHasGames.value || visitorHasProgress();
}

/** Gives them to the person who has this token. The browser lets go only of what the service has confirmed. */
export async function adoptBelongings(token: string): Promise<void> {
  const waiting = seats();
  do {
    const body = { seats: waiting.splice(0, seatsAtOnce), collection: visitorKey.value, ...visitorProgress() };
    const adopted = await call("adopt", { body }, { token });
    for (const seat of adopted.seats) dropSeat(seat.game, seat.token);
    forgetVisitorProgress();
    visitorHasGames.value = false;
  } while (waiting.length > 0);
}
