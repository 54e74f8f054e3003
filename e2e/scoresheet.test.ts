import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { expectCurrent, expectExport, expectMoves, expectSaved, openText } from "./harness/analysis";
import { clickMove, expectPiece, tapMove } from "./harness/board";
import { button, expectExplained } from "./harness/game";
import { expectInView } from "./harness/layout";
import { addPerson } from "./harness/people";
import { startSite } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite();

/** 5.d4 was written d3, which is legal, and 8.Cbxd2 was written with the wrong knight's file. */
const twoSlips =
  "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. c3 Cf6 5. d3 exd4 6. cxd4 Fb4+ 7. Fd2 Fxd2+ 8. Ccxd2 d5 9. exd5 Cxd5";

test("on a phone, the whole sheet is shown with its doubtful move, and each repair is one tap", async () => {
  const page = await openText(site, twoSlips, { language: "fr", phone: true });
  const doubtful = page.getByLabel("Coup 5 des Blancs, douteux");
  assert.equal(await doubtful.inputValue(), "d3");
  assert.equal(await page.getByLabel("Coup 5 des Noirs, impossible à jouer").inputValue(), "exd4");
  assert.equal(await page.getByLabel("Coup 9 des Noirs").inputValue(), "Cxd5");
  await expectInView(page.getByRole("grid"), button(page, "5.d4 au lieu de d3"), doubtful);
  assert.doesNotMatch(await page.locator("main").innerText(), /--/);
  await expectAccessible(page);

  await doubleTap(button(page, "5.d4 au lieu de d3"), () => expectExplained(page, "Correction faite"));
  await expectExplained(page, /Correction faite.*5\.d4 au lieu de d3/);
  await expectSaved(page);
  await page.reload();
  await page.getByLabel("Coup 8 des Blancs, impossible à jouer").waitFor();
  await page.getByRole("button", { name: /Cbxd2 au lieu/ }).tap();
  await expectPiece(page, "d2", "N");
  await page.locator(".analysis-remarks:focus").waitFor();
  await button(page, "Revenir en arrière").tap();
  await page.getByLabel("Coup 8 des Blancs, impossible à jouer").waitFor();
});

test("a move is corrected by typing it or by playing it, and the sheet goes on in its last cell", async () => {
  const page = await openText(site, twoSlips);
  await page.getByLabel("White's move 5").click();
  await expectPiece(page, "d2", "P");
  await clickMove(page, "d2d4");
  await expectExplained(page, "The sheet now has d4 in place of d3");
  await page.getByLabel("White's move 8").fill("Cbxd2");
  await page.keyboard.press("Enter");
  await button(page, "Scoresheet").waitFor();
  await page.getByLabel("White's move 10").pressSequentially("Qb3\nNce7\n");
  await expectMoves(page, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5 Qb3 Nce7");
});

test("an error in a variation is mended in the text, and a hopeless sheet keeps its rest as a comment", async () => {
  const page = await openText(site, "1. e4 e5 (1... c5 2. Bf3) *");
  await expectExplained(page, "Bf3");
  await page.getByRole("textbox", { name: "The whole text" }).fill("1. e4 e5 (1... c5 2. Nf3) 2. ???x Nf6");
  await button(page, "Read it again").click();
  await page.getByLabel("White's move 2, cannot be played").waitFor();
  await button(page, "Keep only the legal moves").click();
  await button(page, "Moves").waitFor();
  await expectExport(page, "1. e4 e5 {The sheet goes on: 2. ???x Nf6} (1... c5 2. Nf3) *");
});

test("a French sheet is typed on a phone, mended, reviewed and annotated, and found the next day by its position", async () => {
  const page = await site.open("/study", { language: "fr", phone: true });
  await addPerson(page, "Zoé");
  await page.locator('main a[href$="/view"]').tap();
  await page.getByRole("textbox").fill("1 e4 e5\n2 Cf3 d6\n3 Fd3 Fg4\n4 Cc3 g6\n5 Cxe5 Fxd1\n6 Fxf7+ Re7\n7 Cd5 mat");
  await button(page, "Ouvrir").tap();
  assert.equal(await page.getByLabel("Coup 3 des Blancs, douteux").inputValue(), "Fd3");
  await button(page, "3.Fc4 au lieu de Fd3").tap();

  await button(page, "Bilan").tap();
  await button(page, "Faire le bilan de la partie").tap();
  await page.getByRole("group", { name: "Tournants" }).getByRole("button", { name: /Fxd1/ }).tap();
  await expectExplained(page, /Fxd1 · Gaffe.*mat/);

  await button(page, "Coup précédent").tap();
  await tapMove(page, "d6e5");
  await expectCurrent(page, "5… dxe5");
  await button(page, "Notes").tap();
  await page.getByLabel("Commentaire sur 5… dxe5").fill("Ne perd qu'un pion.");
  await page.locator(".movetext", { hasText: "Ne perd qu'un pion." }).waitFor({ state: "attached" });
  await expectSaved(page);

  const context = page.context();
  await page.close();
  await context.clock.setSystemTime(Date.now() + 24 * 3600_000);
  const later = await context.newPage();
  await later.goto("/study");
  await button(later, "Position").tap();
  // The position after 3.Fc4, by another order of moves. The sheet as it was typed never reaches it.
  for (const [uci, piece] of [
    ["e2e4", "P"],
    ["d7d6", "p"],
    ["f1c4", "B"],
    ["e7e5", "p"],
    ["g1f3", "N"],
  ] as const) {
    await tapMove(later, uci);
    await expectPiece(later, uci.slice(2), piece);
  }
  await later.getByRole("heading", { name: "1 partie", exact: true }).waitFor();
  await later.locator('main a[href*="ply=5"]').tap();
  await expectCurrent(later, "3. Fc4");
  await expectExport(
    later,
    "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 (5... dxe5 {Ne perd qu'un pion.}) 6. Bxf7+ Ke7 7. Nd5# *",
  );

  await button(later, "Exporter et autres actions").tap();
  await button(later, "Supprimer de ma collection").tap();
  await later.getByRole("dialog").getByRole("button", { name: "Supprimer" }).tap();
  await later.locator(".study-empty").waitFor();
});
