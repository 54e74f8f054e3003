// The clock of Go's clock/clock.go, whose test vectors hold the two together. It is a pure value: times are
// arguments, in milliseconds on any one scale.
import type { Control, Period } from "./control";

export type Side = "white" | "black";

/** One touch of the clock. It is started once, with White to move. */
export interface Action {
  type: "start" | "press" | "pause" | "resume";
  at: number;
}

/** The clock as it stands at one time. */
export interface Clock {
  control: Control;
  at: number;
  state: "ready" | "running" | "paused" | "flagged";
  turn: Side;
  /** How long the present turn has lasted, pauses apart. */
  spent: number;
  left: Record<Side, number>;
  moves: Record<Side, number>;
}

/** With granted, the first move's increment is there beforehand, as on FIDE's clocks: 90+30 starts at 1:30:30. */
export function newClock(control: Control, granted: boolean): Clock {
  const [{ time, bonus, mode }] = control;
  const left = granted && mode === "increment" ? time + bonus : time;
  return {
    control,
    at: 0,
    state: "ready",
    turn: "white",
    spent: 0,
    left: { white: left, black: left },
    moves: { white: 0, black: 0 },
  };
}

/** The clock at a later time, if nobody touches it. An earlier time changes nothing. */
export function clockAt(clock: Clock, at: number): Clock {
  const { state, turn, spent } = clock;
  if (at <= clock.at) return clock;
  if (state !== "running") return { ...clock, at };
  const elapsed = at - clock.at;
  const left = Math.max(0, clock.left[turn] - Math.max(0, elapsed - delayLeft(clock)));
  return {
    ...clock,
    at,
    state: left > 0 ? "running" : "flagged",
    spent: spent + elapsed,
    left: { ...clock.left, [turn]: left },
  };
}

/** The clock after a touch. One that means nothing in its state, such as any after the flag's fall, is ignored. */
export function touch(before: Clock, { type, at }: Action): Clock {
  const clock = clockAt(before, at);
  const { state } = clock;
  if (state === "running" && type === "press") return completeMove(clock);
  if (state === "running" && type === "pause") return { ...clock, state: "paused" };
  const starts = (state === "ready" && type === "start") || (state === "paused" && type === "resume");
  return starts ? { ...clock, state: "running" } : clock;
}

/** How long the main time will yet stand still in the present turn. */
export function delayLeft({ control, state, turn, moves, spent }: Clock): number {
  const [{ mode, bonus }] = periodAfter(control, moves[turn]);
  return state !== "ready" && mode === "delay" ? Math.max(0, bonus - spent) : 0;
}

function completeMove(clock: Clock): Clock {
  const { control, turn, spent, left, moves } = clock;
  const [{ mode, bonus }] = periodAfter(control, moves[turn]);
  const [next, played] = periodAfter(control, moves[turn] + 1);
  const earned = { increment: bonus, delay: 0, bronstein: Math.min(spent, bonus) }[mode];
  return {
    ...clock,
    turn: turn === "white" ? "black" : "white",
    spent: 0,
    left: { ...left, [turn]: left[turn] + earned + (played === 0 ? next.time : 0) },
    moves: { ...moves, [turn]: moves[turn] + 1 },
  };
}

/** The period of a player who has completed that many moves, and how many of them fall in it. */
function periodAfter([period, next, ...later]: Control, made: number): [Period, number] {
  if (next && made >= period.moves) return periodAfter([next, ...later], made - period.moves);
  return [period, period.moves > 0 ? made % period.moves : made];
}
