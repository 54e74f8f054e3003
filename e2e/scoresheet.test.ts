import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { expectExport, expectMoves, expectSaved, openText } from "./harness/analysis";
import { clickMove, expectPiece } from "./harness/board";
import { button, expectExplained } from "./harness/game";
import { expectInView } from "./harness/layout";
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
