// Holds the page's own clock to the vectors that Go's generates. It needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clockAt, delayLeft, newClock, touch, type Action } from "../../web/src/play/clock/clock";
import { parseControl } from "../../web/src/play/clock/control";

interface Vector {
  text: string;
  fault?: string;
  period?: string;
  periods?: unknown[];
  granted?: boolean;
  steps?: [at: number, action: Action["type"] | "look", ...shown: unknown[]][];
}

const vectors = readFileSync(new URL("../../clock/testdata/vectors.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Vector);

test("a time control is read, or refused, as in Go", () => {
  assert.ok(vectors.length > 400);
  for (const { text, periods, fault = "empty", period = "" } of vectors) {
    const read = parseControl(text);
    const got = "fault" in read ? [read.fault, read.period ?? ""] : read.map((p) => [p.moves, p.time, p.bonus, p.mode]);
    assert.deepEqual(got, periods ?? [fault, period], JSON.stringify(text));
  }
});

test("the clock shows what Go's shows, after every touch", () => {
  const states = new Set<string>();
  for (const { text, granted = false, steps } of vectors) {
    const control = parseControl(text);
    if (!steps) continue;
    assert.ok(!("fault" in control));
    let clock = newClock(control, granted);
    for (const [at, type, ...want] of steps) {
      clock = type === "look" ? clockAt(clock, at) : touch(clock, { type, at });
      const { turn, state, left, moves } = clock;
      const got = [`${turn} ${state}`, left.white, left.black, delayLeft(clock), [moves.white, moves.black]];
      assert.deepEqual(got, want, `${text}, ${type} at ${at}`);
      states.add(state);
    }
  }
  assert.equal(states.size, 4);
});
