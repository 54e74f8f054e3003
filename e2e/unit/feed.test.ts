import { clearStorage } from "./browser";
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { setTransport, type LineListener, type Transport, type Wording } from "../../web/src/api/transport";
import { Feed } from "../../web/src/play/game/feed";
import { chosenNotation } from "../../web/src/play/game/preferences";
import type { ClientMessage, Status } from "../../web/src/wire.gen";
import { pliesOf, stateOf } from "./states";

/** A feed that has been welcomed into a game, and the service's end of each line that it opens. */
function connect(t: TestContext) {
  clearStorage();
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const lines: (LineListener & { wording: Wording; sent: ClientMessage[] })[] = [];
  const follow: Transport["follow"] = (_, wording, listener) => {
    const sent: ClientMessage[] = [];
    lines.push({ ...listener, wording, sent });
    return { send: (message) => sent.push(message), close: () => undefined };
  };
  setTransport({ follow } as Transport);
  const feed = new Feed("game", "secret");
  t.after(() => feed.close());
  const line = () => lines.at(-1) ?? assert.fail("no line is open");
  line().opened();
  line().heard({ type: "welcome", seats: ["white"] });
  line().heard({ type: "state", state: stateOf("e2e4 e7e5", { binding: { text: "bound" } }) });
  return { feed, line, lines };
}

test("an update keeps some moves, adds others, and drops what its status leaves out", (t) => {
  const { feed, line } = connect(t);
  line().heard({
    type: "update",
    update: { status: { seq: 4 } as Status, keep: 1, plies: pliesOf("c7c5"), notices: [] },
  });
  const { moves, binding, seq } = feed.game.value?.value ?? assert.fail("no game");
  assert.deepEqual([moves, binding, seq], [["e2e4", "c7c5"], undefined, 4]);
});

test("after a loss, the feed resumes from its state, and sends again only what had no answer", (t) => {
  const { feed, line } = connect(t);
  feed.send({ type: "move", move: "Nf3", ply: 2 });
  feed.send({ type: "offer-draw", ply: 2 });
  const [move, offer] = feed.connection.outbox.commands.value;
  line().heard({ type: "ack", id: move?.id ?? "" });
  line().lost();
  assert.ok(feed.connection.lost.value);
  t.mock.timers.tick(250);
  line().opened();
  assert.deepEqual(line().sent, [
    { type: "hello", token: "secret", seq: 2 },
    { type: "command", command: offer },
  ]);
});

test("a line that stays silent is replaced", (t) => {
  const { feed, lines } = connect(t);
  t.mock.timers.tick(9000);
  assert.equal(feed.connection.lost.value, false);
  t.mock.timers.tick(3000);
  t.mock.timers.tick(250);
  assert.deepEqual([feed.connection.lost.value, lines.length], [true, 2]);
});

test("other piece letters ask for the whole game again", (t) => {
  const { line } = connect(t);
  chosenNotation.value = "de";
  line().opened();
  assert.deepEqual(
    [line().wording.notation, line().sent],
    ["de", [{ type: "hello", token: "secret", seq: undefined }]],
  );
});
