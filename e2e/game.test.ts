// Whole games, from the home page to the result.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { clickMove, dragMove, expectPiece, keySquare, square, tabTo, tapMove } from "./harness/board";
import { onSite } from "./harness/files";
import { button, expectExplained, expectMark, expectStatus, Game, typeMove } from "./harness/game";
import { expectInView } from "./harness/layout";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

async function expectBoardInView(page: Page): Promise<void> {
  const box = await page.getByRole("grid").boundingBox();
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  assert.ok(box && box.y >= 0 && box.y + box.height <= height, "the board is in view without scrolling");
  assert.ok(box.width > 0.8 * Math.min(width, height), "the board is large");
}

test("two people play a timed game to mate, one from a phone on the LAN, then a rematch", needsServer, async () => {
  const white = await site.open("/");
  await white.getByRole("button", { name: "Invite a friend" }).click();
  await white.getByRole("radio", { name: "90+30", exact: true }).check();
  await button(white, "Create the invitation").click();
  const link = new URL(await white.getByLabel("Invitation link").inputValue());
  await expectAccessible(white);

  const black = await site.open(link.pathname + link.hash, { language: "fr", phone: true, lan: true });
  assert.equal(await black.evaluate(() => isSecureContext), false);
  await black.getByLabel("Votre nom").fill("<b>Zoé</b>");
  await expectAccessible(black);
  await button(black, "Rejoindre la partie").tap();
  await white.getByText("<b>Zoé</b>", { exact: true }).waitFor();
  await expectStatus(black, "Trait aux Blancs");
  assert.equal(new URL(black.url()).hash, "");
  await Promise.all([white, black].map(expectBoardInView));

  const latecomer = await site.open(link.pathname + link.hash);
  await latecomer.getByRole("link", { name: "Watch the game" }).click();
  await latecomer.getByText("Watching", { exact: true }).waitFor();

  await dragMove(white, "f2f3");
  await expectStatus(black, "À vous de jouer");
  await tapMove(black, "e7e5");
  await expectStatus(white, "Your move");
  await clickMove(white, "g2g4");
  await expectPiece(latecomer, "g4", "P");
  await clickMove(latecomer, "d8h4");
  await expectPiece(latecomer, "d8", "q");
  await expectPiece(black, "g4", "P");
  await typeMove(black, "Dh4");
  for (const page of [white, black, latecomer]) await expectExplained(page, "0–1");
  await expectAccessible(black);

  const downloading = white.waitForEvent("download");
  await white.getByRole("button", { name: "Download PGN" }).click();
  assert.match(await readFile(await (await downloading).path(), "utf8"), /\[Result "0-1"\][^]*Qh4#/);

  await button(white, "Rematch").click();
  await button(black, "Accepter").tap();
  await expectStatus(black, "À vous de jouer");
  await tapMove(black, "e2e4");
  await expectStatus(white, "Your move");

  await white.getByRole("link", { name: "autrait" }).click();
  await white.getByRole("link", { name: "Your move" }).waitFor();
  await white.getByRole("link", { name: "0–1" }).waitFor();
  await expectAccessible(white);
});

test("a game is played by keyboard alone, and told in words", async () => {
  const page = await site.open("/", { language: "fr" });
  await tabTo(page, page.getByRole("button", { name: "À deux sur un écran" }));
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Enter");
  await expectStatus(page, "Trait aux Blancs");

  for (const [from, to, spoken] of [
    ["e2", "e4", /Blancs.*e4/],
    ["e7", "e5", /Noirs.*e5/],
    ["f1", "c4", "fou c4"],
    ["b8", "c6", "cavalier c6"],
    ["d1", "h5", "dame h5"],
    ["g8", "f6", "cavalier f6"],
  ] as const) {
    await keySquare(page, from);
    await keySquare(page, to);
    await expectAnnounced(page, spoken);
  }
  await page.keyboard.press("p");
  await expectAnnounced(page, /roi.*e1.*roi.*e8/is);
  await page.keyboard.press("m");
  await page.keyboard.type("Dxf7\n");
  await expectAnnounced(page, /échec et mat/);
  await expectExplained(page, "1–0");
});

test("the computer is two clicks from home, replies, and gives a hint", async () => {
  const page = await site.open("/", { phone: true });
  await page.getByRole("button", { name: "Play the computer" }).tap();
  await button(page, "Start the game").tap();
  await tapMove(page, "e2e4");
  await expectAnnounced(page, /^Black: /);
  await button(page, "Hint").tap();
  await page.locator('[data-arrow="move"]').first().waitFor({ state: "attached" });
  await button(page, "Resign").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await expectExplained(page, "0–1");
  assert.match((await page.getByRole("link", { name: "Review" }).getAttribute("href")) ?? "", /^#?\/review\/./);
});

test("an illegal try gets a sentence, a drawing and a lesson, in either language", async () => {
  const game = await Game.create(site, { fen: "4k3/8/8/8/6b1/8/8/R3K3 w Q - 0 1" });
  const page = await game.open("white", { language: "fr" });
  await dragMove(page, "e1c1");
  const explanation = await expectExplained(page, /fou en g4 attaque d1.*3\.8\.2\.2/);
  await expectMark(page, "g4", "cause");
  await page.locator('[data-arrow="threat"]').waitFor({ state: "attached" });
  await expectPiece(page, "e1", "K");
  await expectAccessible(page);

  const opening = onSite ? page : page.context().waitForEvent("page");
  await explanation.getByRole("link").click();
  await (await opening).waitForURL(/\/learn\/castling\b/);
  if (onSite) await page.goBack();

  await button(page, "English").click();
  await expectStatus(page, "Your move");
  await typeMove(page, "O-O-O");
  await expectExplained(page, "bishop on g4");
});

test("a piece of the wrong side, and a castling tried by tapping the rook, are explained", async () => {
  const page = await (await Game.create(site, { side: "both" })).open("white", { phone: true });
  await square(page, "e7").tap();
  await expectExplained(page, /pawn on e7 belongs to Black.*1\.2/);
  await tapMove(page, "e1h1");
  await expectExplained(page, "cannot castle");
});

test("a small phone shows the board, both clocks and what is asked, upright and on its side", async () => {
  const game = await Game.create(site, { clock: "90+30" });
  await game.play("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  const page = await game.open("black", { language: "fr", phone: true });
  const clocks = await page.getByRole("timer").all();
  const claim = button(page, "Réclamer la nulle avec Cg8");
  await expectInView(page.getByRole("grid"), ...clocks, claim, button(page, "Menu"));
  await button(page, "Coup précédent").tap();
  await page.getByText("position antérieure").waitFor();
  await expectInView(page.getByRole("grid"));
  await page.keyboard.press("End");
  await page.setViewportSize({ width: 640, height: 360 });
  await page.evaluate(() => scrollTo(0, 0));
  await expectInView(page.getByRole("grid"), ...clocks, claim, button(page, "Menu"));
  await button(page, "Menu").tap();
  await page.getByRole("link", { name: "Apprendre" }).tap();
  await expectStatus(page, "Premiers pas");
});

test("a premove is played at once, or dropped when it has become illegal", async () => {
  const game = await Game.create(site);
  const black = await game.open("black");
  await clickMove(black, "e7e5");
  await expectMark(black, "e5", "premove");
  await game.play("e4");
  await expectAnnounced(black, /Black: .*e5/);
  await clickMove(black, "e5d4");
  await game.play("Nf3");
  await expectExplained(black, "premove is not legal");
  assert.deepEqual((await game.state()).moves, ["e2e4", "e7e5", "g1f3"]);
});

test("the form takes a position from its address, and says what is wrong with a clock", async () => {
  const fen = "1r2k3/8/8/8/8/8/8/5KR1 w G - 0 1";
  const page = await site.open(`/?chess960=1&fen=${encodeURIComponent(fen)}`, { phone: true });
  await page.getByRole("radio", { name: "One screen" }).check();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByLabel("Your time control").fill("soon");
  await button(page, "Start the game").tap();
  await page.getByRole("alert").getByText("soon").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Your time control").fill("40/90+30,30+30");
  await button(page, "Start the game").tap();
  await page.getByRole("timer", { name: "White's clock" }).getByText("1:30:00").waitFor();
  await tapMove(page, "f1g1");
  await expectPiece(page, "f1", "R");
  await expectExplained(page, /castl/i);
});

test("a castling right dropped from a position is pointed out when its game opens", async () => {
  const page = await site.open(`/?fen=${encodeURIComponent("4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1")}`);
  await button(page, "Start the game").click();
  await expectExplained(page, /castl/i);
});

test(
  "an invitation opened in its creator's browser is a warning, before it seats a second player",
  needsServer,
  async () => {
    const first = await site.open("/");
    await first.getByRole("button", { name: "Invite a friend" }).click();
    await button(first, "Create the invitation").click();
    const second = await first.context().newPage();
    await second.goto(await first.getByLabel("Invitation link").inputValue());
    await expectStatus(second, "This link is for someone else");
    await button(second, "Take this seat anyway").click();
    await button(second, "Join the game").click();
    await expectStatus(first, "Your move");
    await first.reload();
    await square(first, "e2").click();
    await first.locator('[data-square="e4"][data-target]').click();
    await expectStatus(second, "Your move");
  },
);

test("a missing game and a missing page say so", async () => {
  const page = await site.open("/game/nosuchgame");
  await page.getByText("no game at this address").waitFor();
  await expectAccessible(page);
  await page.goto("/nowhere");
  await page.getByText("nothing at this address").waitFor();
});
