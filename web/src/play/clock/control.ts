// Reads a time control as Parse does in Go's clock/syntax.go, whose test vectors hold the two together.

export type Mode = "increment" | "delay" | "bronstein";

/** A number of moves to be made in a set time. Times are in milliseconds. */
export interface Period {
  /** Zero for all the remaining moves. */
  moves: number;
  time: number;
  bonus: number;
  mode: Mode;
}

/** A last period that has a number of moves repeats for as long as the game lasts. */
export type Control = [Period, ...Period[]];

type Fault = "empty" | "moves" | "time" | "bonus" | "open-period" | "too-long";

export interface Refusal {
  fault: Fault;
  /** The text of the period at fault. */
  period?: string;
}

const second = 1000;
const minute = 60 * second;
const hour = 60 * minute;
const most = { periods: 8, moves: 999, time: 30 * 24 * hour, bonus: 24 * hour, bytes: 256 };
const modes: Record<string, Mode> = { "+": "increment", d: "delay", b: "bronstein" };

/** Reads periods separated by commas, each of the form [MOVES/]TIME[(+|d|b)SECONDS]. */
export function parseControl(text: string): Control | Refusal {
  if (new TextEncoder().encode(text).length > most.bytes) return { fault: "too-long" };
  if (trim(text) === "") return { fault: "empty" };
  // A decimal comma has one digit only, since "90,30" is more likely meant as two periods.
  const parts = (text.includes("/") ? text : text.replaceAll(/(\d),(\d)(\D|$)/g, "$1.$2$3")).split(",");
  if (parts.length > most.periods) return { fault: "too-long" };
  const periods: Period[] = [];
  for (const part of parts) {
    const period = parsePeriod(part.toLowerCase());
    if (typeof period === "string") return { fault: period, period: trim(part) };
    if (periods.push(period) < parts.length && period.moves === 0) return { fault: "open-period", period: trim(part) };
  }
  return periods as Control;
}

function parsePeriod(text: string): Period | Fault {
  const [, count, base = "", sign = "+", seconds = "0"] = /^(?:([^/]*)\/)?([^+db]*)(?:(.)(.*))?$/s.exec(text) ?? [];
  const moves = Number(trim(count ?? ""));
  if (count !== undefined && !(/^\d+$/.test(trim(count)) && moves > 0 && moves <= most.moves)) return "moves";
  const time = parseTime(base);
  if (!(time > 0 && time <= most.time)) return "time";
  const bonus = parseDuration(seconds, second);
  if (!(bonus <= most.bonus)) return "bonus";
  return { moves, time, bonus, mode: (bonus > 0 && modes[sign]) || "increment" };
}

/** Like the two functions below, it returns milliseconds, or NaN for text that it cannot read. */
function parseTime(text: string): number {
  const [, hours, rest = ""] = /^(?:([^h]*)h)?(.*)$/s.exec(text) ?? [];
  const whole = hours === undefined ? 0 : parseNumber(hours, hour);
  if (hours !== undefined && trim(rest) === "") return whole;
  const [, minutes] = /^(.*)m(?:i?n)?$/s.exec(trim(rest)) ?? [];
  return whole + (minutes === undefined ? parseDuration(rest, minute) : parseNumber(minutes, minute));
}

/** Reads a number of units, or of seconds if it ends in "s" or "sec". */
function parseDuration(text: string, unit: number): number {
  const [, seconds] = /^(.*)s(?:ec)?$/s.exec(trim(text)) ?? [];
  return seconds === undefined ? parseNumber(text, unit) : parseNumber(seconds, second);
}

function parseNumber(text: string, unit: number): number {
  return /^\d+(\.\d{1,3})?$/.test(trim(text)) ? Math.round(Number(trim(text)) * unit) : NaN;
}

/** Takes off what Unicode and Go call space, which is not quite what String's trim does. */
function trim(text: string): string {
  return text.replaceAll(/^\p{White_Space}+|\p{White_Space}+$/gu, "");
}
