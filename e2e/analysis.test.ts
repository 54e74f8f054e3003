import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { expectCurrent, expectExport, expectMoves, expectSaved, exported, openText, press } from "./harness/analysis";
import { clickMove, dragMove, expectPiece, keySquare, square, tapMove } from "./harness/board";
import { button, expectExplained, expectMark, forcedMate, Game } from "./harness/game";
import { expectInView } from "./harness/layout";
import { needsServer, startSite } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite();

const move = (page: Page, label: string) => page.locator(`.movetext [aria-label^="${label}"]`);

test("variations are made, promoted and deleted, and undo takes back one change at a time", async () => {
  const page = await openText(site, "1. e4 e5 (1... c5 2. Nf3) (1... e6 2. d4) 2. Nf3 1-0");
  await move(page, "2. d4").click();
  await dragMove(page, "d7d5");
  await expectMoves(page, "e4 e5 c5 Nf3 e6 d4 d5 Nf3");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expectMoves(page, "e4 e5 c5 Nf3 e6 d4 Nf3");
  await expectCurrent(page, "2. d4");
  await button(page, "Redo").click();
  await expectCurrent(page, "2… d5");

  await button(page, "Main line").click();
  await expectExplained(page, "the result 1-0 no longer holds");
  await move(page, "1… c5").click();
  await doubleTap(button(page, "Delete"), () => expectCurrent(page, "1. e4"));
  await expectCurrent(page, "1. e4");
  await expectExport(page, "1. e4 e6 (1... e5 2. Nf3) 2. d4 d5 *");
  await page.getByRole("group", { name: "Ways to go on" }).getByText("e5").click();
  await expectPiece(page, "e5", "p");
});

test("all of it is done by keyboard, and survives a reload and Back", async () => {
  const page = await site.open("/analysis");
  await page.getByRole("grid").waitFor();
  for (const name of ["d2", "d4"]) await keySquare(page, name);
  await expectCurrent(page, "1. d4");
  await press(page, "m");
  await page.locator("input:focus").pressSequentially("d5\n");
  await press(page, "Escape", "ArrowLeft", "m");
  await page.locator("input:focus").pressSequentially("Nf6\n");
  await expectCurrent(page, "1… Nf6");
  await press(page, "Escape", "5", "c");
  await page.locator("textarea:focus").pressSequentially("<b>Indian</b> defences");
  await press(page, "Escape", "x");
  await expectMoves(page, "d4 d5");
  await press(page, "Control+z");
  await expectMoves(page, "d4 d5 Nf6!?");
  await expectAccessible(page);

  for (const leaveAndReturn of [
    () => page.reload(),
    () =>
      page
        .getByRole("link", { name: "Learn" })
        .click()
        .then(() => page.goBack()),
  ]) {
    await leaveAndReturn();
    await expectCurrent(page, "1… Nf6");
    assert.equal(await page.getByLabel("Comment on 1… Nf6").inputValue(), "<b>Indian</b> defences");
  }
  assert.match(page.url(), /\/analysis\/\w{12}\?ply=2&line=1$/);
  await press(page, "p");
  await expectMoves(page, "d4 Nf6!? d5");

  await button(page, "Export and more").click();
  await page.getByRole("link", { name: "Open another" }).click();
  await page.getByRole("textbox").fill("1. e4 c5");
  await button(page, "Open").click();
  await expectMoves(page, "e4 c5");
  await expectExport(page, "1. e4 c5 *");
});

test("on a phone, notes, drawings and tags go into the export, and what was there stays", async () => {
  const page = await openText(site, '[ECO "C20"] 1. e4 {[%clk 0:05:00]} $146 *', { phone: true });
  await button(page, "Next move").tap();
  await button(page, "Notes").tap();
  await page.getByRole("textbox").fill("Centre");
  await button(page, "! Good move").tap();
  await button(page, "Red").tap();
  await tapMove(page, "g1f3");
  await page.locator('[data-arrow="drawn-R"]').waitFor({ state: "attached" });
  await button(page, "Draw rings").tap();
  await square(page, "d5").tap();
  await page.locator('.ring[data-on="d5"]').waitFor();
  await expectInView(page.getByRole("grid"), button(page, "Draw rings"));
  await expectAccessible(page);

  await button(page, "Players and result").tap();
  await page.getByLabel("White", { exact: true }).fill("Zoé");
  await page.getByLabel("Date").fill("9/3/24");
  await page.getByRole("radio", { name: "1–0" }).check();
  await button(page, "Save").tap();
  await expectExplained(page, "Write the year first");
  await expectAccessible(page);
  await page.getByLabel("Date").fill("2024-03-09");
  await button(page, "Save").tap();
  await page.getByRole("heading", { name: "Zoé – Black" }).waitFor();
  assert.match(
    await exported(page),
    /"2024\.03\.09".*"Zoé".*"C20"\] 1\. e4 \$1 \$146 \{\[%csl Rd5\] \[%cal Rg1f3\] \[%clk 0:05:00\] Centre\} 1-0$/,
  );
});

test("the right button draws, and an illegal try is explained and changes nothing", async () => {
  const page = await openText(site, "1. d4 e6 2. Nc3 Bb4");
  await press(page, "End");
  await square(page, "e4").click({ button: "right", modifiers: ["Alt"] });
  await page.locator('.ring[data-color="B"]').waitFor();
  await clickMove(page, "c3e4");
  await expectExplained(page, /pinned.*article 3\.9\.2/);
  await expectMark(page, "b4", "cause");
  await expectAnnounced(page, /pinned/);
  await expectExport(page, "1. d4 e6 2. Nc3 Bb4 {[%csl Be4]} *");
});

test("a position keeps its move number, and its evaluation is White's whoever starts", async () => {
  const page = await site.open(`/analysis?fen=${encodeURIComponent("6k1/8/8/3q4/8/8/5PP1/6K1 b - - 0 45")}`);
  await button(page, "Engine").click();
  assert.ok(Number(await page.getByRole("meter").getAttribute("aria-valuenow")) < 25);
  await page.locator(".engine-lines button").first().click();
  await expectCurrent(page, "45…");
  await expectSaved(page);
  assert.match(await exported(page), /\[FEN "6k1.* b - - 0 45"\] \[SetUp "1"\] 45\.\.\. \w/);
});

test("the engine words the threat and the best move, and shows nothing of an earlier position", async () => {
  const page = await openText(site, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
  await move(page, "3. Qh5").click();
  await press(page, "l");
  await page
    .locator(".engine")
    .getByText(/White threatens.*Qxf7#/)
    .waitFor();
  await page.locator('[data-arrow="threat"]').first().waitFor({ state: "attached" });
  await expectAccessible(page);
  await press(page, "ArrowRight");
  await page.locator(".engine-lines").getByText("#1").waitFor();
  await press(page, "End", "Home");
  await expectPiece(page, "d1", "Q");
  assert.doesNotMatch(await page.locator(".engine").innerText(), /#/);
  await page.locator(".engine-lines").getByText(/^1\./).first().waitFor();
});

test("a game lost to the computer is reviewed, and the review holds through a variation and a reload", async () => {
  const page = await (await Game.create(site, { computer: 1, fen: forcedMate.fen })).open("white");
  await clickMove(page, forcedMate.blunder);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText(/White.*\d+% accuracy/).waitFor();
  await page.getByRole("group", { name: "Turning points" }).getByRole("button").click();
  await expectExplained(page, /Qf8\+ · Blunder.*mate/);
  await expectAccessible(page);
  await page.reload();
  await expectExplained(page, /Qf8\+ · Blunder.*mate/);
  await button(page, "Add the better line").click();
  await page.locator(".movetext-variation [aria-current]:first-child").waitFor();
  await page.getByRole("slider").press("End");
  await expectPiece(page, "f8", "r");
  await button(page, "Write the review into the game").click();
  await move(page, "1. Qf8+??").waitFor();
  assert.match(await exported(page), /1\. Qf8\+ \$4 .*Blunder/);
});

test("the engine helps nobody in a game between two devices, and looks at one's own game on one screen", async () => {
  const [apart, together] = [await Game.create(site), await Game.create(site, { side: "both" })];
  await apart.play("h4 a5 Rh3");
  const page = await site.open(`/review/${apart.id}`);
  await expectExplained(page, "still being played");
  await press(page, "End", "l");
  await expectExplained(page, "Two people are playing this position");

  await together.play("a4 h5 Ra3");
  await (await site.open(`/review/${together.id}`)).getByText(/White.*accuracy/).waitFor();
});

test("a change that could not be saved is saved later, even after a reload", needsServer, async () => {
  const page = await site.open("/analysis");
  await page.route("**/api/collection/games/*", (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await clickMove(page, "e2e4");
  await page.getByText("Not saved yet").waitFor();
  await clickMove(page, "c7c5");
  await expectMoves(page, "e4 c5");
  await page.reload();
  await expectMoves(page, "e4 c5");
  await page.unrouteAll();
  await expectSaved(page);

  await page.context().setOffline(true);
  await clickMove(page, "g1f3");
  await button(page, "Try again").waitFor();
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await expectMoves(page, "e4 c5 Nf3");
});

test("a game changed in two windows loses neither change", async () => {
  const first = await openText(site, "1. e4");
  await expectSaved(first);
  const second = await first.context().newPage();
  await second.goto(first.url().replace(/^.*?(?=\/analysis)/, ""));
  await clickMove(second, "d2d4");
  await expectMoves(second, "e4 d4");
  await expectSaved(second);
  await clickMove(first, "c2c4");
  await expectExplained(first, "saved as a copy");
  await expectSaved(first);
  await Promise.all([first.reload(), second.reload()]);
  await expectMoves(first, "e4 c4");
  await expectMoves(second, "e4 d4");
});
