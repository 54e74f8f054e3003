import { clearStorage } from "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../../web/src/browser/storage";
import { Timeline } from "../../web/src/play/game/timeline";
import type { Ruling, State } from "../../web/src/wire.gen";
import { pliesOf, stateOf } from "./states";

function timelineOf(first: State) {
  clearStorage();
  const game = stored("game", first);
  const timeline = new Timeline(game);
  return { game, timeline, shown: () => timeline.position.value.fen };
}

test("the present follows the game, and an earlier position stays on show", () => {
  const { game, timeline, shown } = timelineOf(stateOf("e2e4"));
  game.value = stateOf("e2e4 e7e5");
  assert.equal(shown(), "after e7e5");
  timeline.show(0);
  game.value = stateOf("e2e4 e7e5 g1f3");
  assert.deepEqual([shown(), timeline.atPresent.value], ["start", false]);
  timeline.show(3);
  game.value = stateOf("e2e4 e7e5 g1f3 b8c6");
  assert.equal(shown(), "after b8c6");
});

test("a takeback past the position on show leaves the last one that exists", () => {
  const { game, timeline, shown } = timelineOf(stateOf("e2e4 e7e5 g1f3"));
  timeline.show(2);
  game.value = stateOf("e2e4");
  assert.deepEqual([shown(), timeline.atPresent.value], ["after e2e4", true]);
});

test("a possible mate is played out once, a move at a time, and put away", (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { timeline, shown } = timelineOf(
    stateOf("f2f3 e7e5", { ruling: { mate_line: pliesOf("g2g4 d8h4") } as Ruling }),
  );
  timeline.playOutMate();
  const seen = [1, 2, 3].map(() => {
    t.mock.timers.tick(900);
    return shown();
  });
  assert.deepEqual(seen, ["after g2g4", "after d8h4", "after d8h4"]);
  timeline.returnToPresent();
  assert.deepEqual([shown(), timeline.plies.value.length], ["after e7e5", 2]);
});
