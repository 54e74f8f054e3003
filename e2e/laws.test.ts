// The arbiter's rulings and their evidence, as players meet them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { clickMove, dragMove, expectPiece, square } from "./harness/board";
import { button, clockSeconds, expectExplained, expectMark, expectStatus, Game, typeMove } from "./harness/game";
import { startSite } from "./harness/site";

const site = startSite();

test("a touched piece is bound for both players, even after a reload; an adjusted one is not", async () => {
  const game = await Game.create(site, { rules: "tournament" });
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await button(white, "J'adoube").click();
  await square(white, "b1").click();
  await expectExplained(black, "b1");
  await square(white, "g1").click();
  await expectMark(black, "g1", "bound");
  const binding = await expectExplained(black, "4.3.1");
  assert.equal(await white.locator("[data-target]").count(), 0);

  await white.reload();
  await expectMark(white, "g1", "bound");
  await dragMove(white, "e2e4");
  await white.locator('.explanation[data-tone="refusal"]', { hasText: "g1" }).waitFor();
  await expectPiece(white, "e2", "P");
  await expectAccessible(white);
  await dragMove(white, "g1f3");
  await expectPiece(black, "f3", "N");
  assert.equal(await binding.count(), 0);
});

test("a wrong claim gives time away, stands as an offer, and its declared move is played", async () => {
  const game = await Game.create(site, { rules: "tournament", clock: "90+0" });
  await game.play("e4 e5");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await button(white, "Draw").click();
  await expectAccessible(white);
  await button(white, "Declare a move").click();
  await clickMove(white, "g1f3");
  await expectExplained(white, "9.5.3");
  await expectPiece(black, "f3", "N");
  assert.ok((await clockSeconds(black, "black")) > 90 * 60);
  await button(black, "Accept").click();
  await expectExplained(white, "½–½");
});

test("with a manual press, an illegal move is penalised once the clock is pressed", async () => {
  const game = await Game.create(site, { rules: "tournament", clock: "90+0", manual_press: true });
  const page = await game.open("white");
  await dragMove(page, "g1g3");
  await expectExplained(page, /knight/);
  await page.getByTitle("Press the clock").click();
  await expectExplained(page, "7.5.5");
  await page.getByText("1 illegal move", { exact: true }).waitFor();
  await dragMove(page, "g1f3");
  await button(page, "Press the clock").waitFor();
  assert.equal((await game.state()).clocks?.running, "white");
  await button(page, "Press the clock").click();
  await page.locator('[data-side="black"] [data-running="true"]').waitFor();
});

test("a flag fall against little material plays out the mate that was still possible", async () => {
  const game = await Game.create(site, { rules: "tournament", clock: "1s+0", fen: "7k/8/8/4n3/8/8/P7/K7 w - - 0 1" });
  const page = await game.open("white");
  await expectExplained(page, /0–1.*6\.9/);
  assert.equal(await clockSeconds(page, "white"), 0);
  await button(page, "Play out the mate").click();
  await page.locator('.moves [aria-current="true"]').waitFor();
  await page.keyboard.press("End");
  await page.locator('.moves [aria-current="true"]', { hasText: "#" }).waitFor();
  await page.getByRole("gridcell", { name: "white king, in check" }).waitFor();
  await button(page, "Back to the game").click();
  await expectPiece(page, "e5", "n");
});

test("a repetition is offered for claiming, and its ruling leads to the three positions", async () => {
  const game = await Game.create(site);
  await game.play("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  const page = await game.open("black");
  await button(page, "Claim the draw with Ng8").click();
  const ruling = await expectExplained(page, /½–½.*9\.2/);
  const positions = ruling.getByRole("group").getByRole("button");
  assert.deepEqual(await positions.allInnerTexts(), ["1… e5", "3… Ng8", "5… Ng8"]);
  await positions.first().click();
  await page.locator('.moves [aria-current="true"]', { hasText: "e5" }).waitFor();
  await expectAccessible(page);
});

test("a fifty-move ruling leads to the last capture", async () => {
  const game = await Game.create(site, { side: "both", fen: "7k/8/8/8/8/8/n7/R6K w - - 0 1" });
  // The rook tours fourteen squares and the king six, so that no position comes five times.
  const rook = "b2 c2 d2 e2 f2 f3 f4 f5 e5 d5 c5 b5 a5 a2".split(" ");
  const king = "g8 g7 h7 h6 g7 h8".split(" ");
  await game.play(["Rxa2", ...Array.from({ length: 50 }, (_, i) => `K${king[i % 6]} R${rook[i % 14]}`)].join(" "));
  const page = await game.open("white");
  await button(page, "Claim the draw").click();
  const ruling = await expectExplained(page, /½–½.*9\.3/);
  await ruling.getByRole("button", { name: "1. Rxa2" }).click();
  await expectPiece(page, "a2", "R");
  await expectPiece(page, "h8", "k");
});

test("a dead position marks what locks it", async () => {
  const game = await Game.create(site, { side: "both", fen: "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - - 0 1" });
  const page = await game.open("white");
  await typeMove(page, "g4");
  await expectExplained(page, /½–½.*5\.2\.2/);
  await expectMark(page, "d4", "cause");
});

test("en passant is explained to the player who lost the pawn", async () => {
  const game = await Game.create(site);
  const page = await game.open("black");
  await game.play("e4 a6 e5 d5 exd6");
  await expectExplained(page, /en passant/i);
  await expectPiece(page, "d5", null);
});

test("a pause and its end both need consent", async () => {
  const game = await Game.create(site, { clock: "90+30" });
  await game.play("e4 e5");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await button(white, "Pause").click();
  await button(black, "Accept").click();
  for (const page of [white, black]) await expectStatus(page, "Game paused");
  assert.equal(await white.locator('[data-running="true"]').count(), 0);
  await button(white, "Resume the game").click();
  await button(black, "Accept").click();
  await expectStatus(white, "Your move");
});
