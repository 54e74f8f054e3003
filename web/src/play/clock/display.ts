import { opposite } from "../../board/position";
import type { ClockAction, ClockReading } from "../../wire.gen";
import type { Session } from "./session";

/**
 * What to show at a moment: the server's last reading, less the time that has passed since. Touches that it has not
 * read yet switch sides at once, but earn nothing until it has; so no flag falls on such an estimate if time may be owed.
 */
export function displayAt({ reading, read, actions }: Session, now: number): ClockReading {
  const unread = actions.slice(read);
  let shown = reading;
  let since = actions[read - 1]?.at ?? now;
  for (const action of unread) {
    shown = after(elapse(shown, action.at - since), action);
    since = action.at;
  }
  shown = elapse(shown, now - since);
  const owesNothing = unread.length === 0 || reading.periods.every((period) => !period.moves && !period.bonus_ms);
  const outOfTime = shown.turn !== null && shown[shown.turn].left_ms === 0;
  return { ...shown, flagged: shown.flagged || (owesNothing && outOfTime) };
}

function elapse(shown: ClockReading, ms: number): ClockReading {
  const { turn, paused, flagged, delay_ms } = shown;
  if (!turn || paused || flagged || ms <= 0) return shown;
  const left_ms = Math.max(0, shown[turn].left_ms - Math.max(0, ms - delay_ms));
  return { ...shown, delay_ms: Math.max(0, delay_ms - ms), [turn]: { ...shown[turn], left_ms } };
}

function after(shown: ClockReading, { type }: ClockAction): ClockReading {
  const { turn } = shown;
  if (shown.flagged) return shown;
  if (!turn) return { ...shown, turn: "white" };
  if (type !== "press") return { ...shown, paused: type === "pause" };
  return { ...shown, turn: opposite(turn), delay_ms: 0, [turn]: { ...shown[turn], moves: shown[turn].moves + 1 } };
}
