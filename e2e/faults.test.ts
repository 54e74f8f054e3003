// Faults that players have reported in other chess interfaces.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page, WebSocketRoute } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { clickMove, dragMove, expectPiece, tapMove } from "./harness/board";
import { button, clockSeconds, expectClock, expectExplained, expectStatus, forcedMate, Game } from "./harness/game";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

const aboutToPromote = { fen: "2r4k/1P6/8/8/8/8/8/4K3 w - - 0 1" };

/** A page's WebSockets, which a test can cut. */
class Cable {
  private plugged = true;
  private sockets: WebSocketRoute[] = [];

  prepare = (page: Page) =>
    page.routeWebSocket(/\/ws/, (socket) => {
      if (this.plugged) this.sockets.push(socket, socket.connectToServer());
      else void socket.close();
    });

  async unplug(): Promise<void> {
    this.plugged = false;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
  }

  plug(): void {
    this.plugged = true;
  }
}

test("a move played while one is disconnected arrives with the server's clocks", needsServer, async () => {
  const game = await Game.create(site, { clock: "90+600" });
  await game.play("c4 e6");
  const cable = new Cable();
  const page = await game.open("white", { prepare: cable.prepare });
  await clickMove(page, "d2d4");
  await expectStatus(page, "Black to move");
  await cable.unplug();
  await page.locator(".prompt", { hasText: "Connection lost" }).waitFor();
  await game.play("Nf6");
  await expectAccessible(page);
  cable.plug();
  await expectPiece(page, "f6", "n");
  await expectStatus(page, "Your move");
  // Black's clock has stopped, ten minutes richer, and White's runs.
  await expectClock(page, "black", ((await game.state()).clocks?.black_ms ?? 0) / 1000);
  assert.ok((await clockSeconds(page, "black")) > 90 * 60);
  await page.locator('[data-side="white"] [data-running="true"]').waitFor();
});

test("a move made while the server is down is played once it is back", needsServer, async () => {
  const game = await Game.create(site);
  const page = await game.open("white");
  await site.server.kill();
  try {
    await clickMove(page, "e2e4");
    await page.getByText("Your move will be sent").waitFor();
  } finally {
    await site.server.start();
  }
  await expectStatus(page, "Black to move");
  assert.deepEqual((await game.state()).moves, ["e2e4"]);
});

test("a move made offline outlasts a reload, and is played once", needsServer, async () => {
  const game = await Game.create(site);
  const cable = new Cable();
  const page = await game.open("white", { prepare: cable.prepare });
  await cable.unplug();
  await clickMove(page, "e2e4");
  await page.getByText("Your move will be sent").waitFor();
  await page.reload();
  cable.plug();
  await expectStatus(page, "Black to move");
  await game.play("e5");
  await page.reload();
  await expectStatus(page, "Your move");
  assert.deepEqual((await game.state()).moves, ["e2e4", "e7e5"]);
  assert.equal(
    await page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.includes("outbox")).length),
    0,
  );
});

/** Holds back what a page says on its WebSocket until it has had time to read the server's first message. */
function speakLate(page: Page) {
  return page.routeWebSocket(/\/ws/, (socket) => {
    const server = socket.connectToServer();
    const heard = new Promise<void>((resolve) =>
      server.onMessage((message) => {
        socket.send(message);
        setTimeout(resolve, 300);
      }),
    );
    socket.onMessage((message) => void heard.then(() => server.send(message)));
  });
}

test("a seat is kept when the network is so slow that the game arrives before the welcome", needsServer, async () => {
  const game = await Game.create(site);
  await expectStatus(await game.open("white", { prepare: speakLate }), "Your move");
});

test("a clock loses no time in a hidden tab", async () => {
  const game = await Game.create(site, { clock: "90+0" });
  await game.play("e4 e5");
  const page = await game.open("white", { prepare: (fresh) => fresh.clock.install() });
  // From here on, the page's time passes only when it is told to.
  await page.clock.pauseAt(Date.now() + 30 * 60_000);
  const before = await clockSeconds(page, "white");
  // As in a hidden tab, time passes and each timer fires only once.
  await page.clock.fastForward(40_000);
  await expectClock(page, "white", before - 40);
});

test("a takeback restores the clocks, without the increment", async () => {
  const game = await Game.create(site, { side: "both", clock: "90+600" });
  await game.play("e4 e5");
  const page = await game.open("white");
  const { clocks } = await game.state();
  await clickMove(page, "g1f3");
  await expectStatus(page, "Black to move");
  assert.ok((await clockSeconds(page, "white")) * 1000 > (clocks?.white_ms ?? 0));
  await button(page, "Take back").click();
  await expectPiece(page, "g1", "N");
  const restored = (await game.state()).clocks;
  assert.equal(restored?.black_ms, clocks?.black_ms);
  assert.ok((await clockSeconds(page, "white")) <= 90 * 60);
});

test("a takeback undoes the asker's own move", async () => {
  const game = await Game.create(site);
  await game.play("d4 Nf6 Bh6 gxh6");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await black.getByRole("img", { name: "Captured: white bishop" }).waitFor();
  await button(white, "Take back").click();
  await button(black, "Accept").click();
  await expectPiece(white, "c1", "B");
  await expectStatus(white, "Your move");
  assert.deepEqual(await black.locator(".moves button").allInnerTexts(), ["d4", "Nf6"]);
});

test("a cancelled promotion leaves the board as it was", async () => {
  const game = await Game.create(site, aboutToPromote);
  const page = await game.open("white");
  const { seq } = await game.state();
  const picker = page.getByRole("dialog");
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => page.keyboard.press("ArrowLeft"),
    () => page.locator(".promotion").click(),
  ]) {
    await dragMove(page, "b7c8");
    await picker.waitFor();
    await cancel();
    await picker.waitFor({ state: "detached" });
    await expectPiece(page, "b7", "P");
    await expectPiece(page, "c8", "r");
  }
  assert.equal((await game.state()).seq, seq);
});

test("the tap that opens the promotion picker chooses nothing", async () => {
  const game = await Game.create(site, aboutToPromote);
  const page = await game.open("white", { phone: true });
  await tapMove(page, "b7c8");
  await expectAccessible(page);
  await button(page, "Rook").tap();
  await expectPiece(page, "c8", "R");
});

test("castling is no capture", async () => {
  const game = await Game.create(site);
  await game.play("g3 g6 Bg2 Bg7 Nf3 Nf6");
  const page = await game.open("white");
  await clickMove(page, "e1h1");
  await expectStatus(page, "Black to move");
  await expectPiece(page, "f1", "R");
  assert.equal(await page.getByRole("img", { name: "Captured" }).count(), 0);
});

test("a move can be taken back after the computer has mated", async () => {
  const game = await Game.create(site, { computer: 1, fen: forcedMate.fen });
  const page = await game.open("white");
  await clickMove(page, forcedMate.blunder);
  await expectExplained(page, "0–1");
  await button(page, "Take back").click();
  await expectStatus(page, "Your move");
  await expectPiece(page, "f3", "Q");
  await expectPiece(page, "c8", "r");
});

test("a flag fall against a bare king is shown and exported as a draw", async () => {
  const game = await Game.create(site, { rules: "tournament", clock: "1s+0", fen: "7k/8/8/8/8/8/8/KQ6 w - - 0 1" });
  const page = await game.open("white");
  await expectExplained(page, /½–½.*6\.9/);
  const pgn = await (await site.fetch(`/api/games/${game.id}/pgn`)).text();
  assert.match(pgn, /\[Result "1\/2-1\/2"\][^]*draw/i);
});

test("a draw offer cannot be withdrawn, and lapses when the opponent moves", async () => {
  const game = await Game.create(site);
  await game.play("e4 e5 Nf3");
  const page = await game.open("white");
  await button(page, "Draw").click();
  await button(page, "Offer a draw").click();
  const offer = page.locator(".prompt", { hasText: "Your draw offer stands" });
  await offer.waitFor();
  assert.equal(await offer.getByRole("button").count(), 0);
  await game.play("Nc6");
  await offer.waitFor({ state: "detached" });
});

test("the opponent's moves are announced in French", async () => {
  const game = await Game.create(site);
  const page = await game.open("white", { language: "fr" });
  await game.play("d4 Nf6");
  await expectAnnounced(page, "cavalier f6");
});
