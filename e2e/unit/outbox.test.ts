import { clearStorage } from "./browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../../web/src/play/game/outbox";

beforeEach(clearStorage);

const ids = (outbox: Outbox) => outbox.commands.value.map(({ id }) => id);

test("unanswered commands outlast a reload, in order, for their own seat only", () => {
  const outbox = new Outbox("game.white");
  outbox.add({ id: "a", type: "move", move: "e4", ply: 0 });
  outbox.add({ id: "b", type: "press", ply: 1 });
  outbox.add({ id: "c", type: "offer-draw", ply: 1 });
  assert.equal(outbox.remove("b")?.type, "press");
  assert.deepEqual(ids(new Outbox("game.white")), ["a", "c"]);
  assert.deepEqual(ids(new Outbox("game.black")), []);
});

test("the same command given again waits once, until it has been answered", () => {
  const outbox = new Outbox("game.white");
  const takeBack = (id: string, ply: number) => outbox.add({ id, type: "offer-takeback", ply });
  assert.deepEqual([takeBack("a", 4), takeBack("b", 4), takeBack("c", 3)], [true, false, true]);
  outbox.remove("a");
  assert.ok(takeBack("d", 4));
  assert.deepEqual(ids(outbox), ["c", "d"]);
});

test("an empty outbox leaves nothing in storage", () => {
  const outbox = new Outbox("game.white");
  outbox.add({ id: "a", type: "resign", ply: 2 });
  assert.notEqual(sessionStorage.getItem("autrait.outbox.game.white"), null);
  outbox.remove("a");
  assert.equal(sessionStorage.getItem("autrait.outbox.game.white"), null);
});
