import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { dragMove, expectPiece, keySquare, square, tabTo } from "./harness/board";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const remark = (page: Page, text: string | RegExp) => page.locator(".explanation").getByText(text).waitFor();
const fenField = (page: Page) => page.getByLabel("FEN");

test("a position is built from an empty board, and a game starts from it", async () => {
  const page = await site.open("/editor");
  await button(page, "Clear the board").click();
  await remark(page, "king is missing");
  assert.ok(await button(page, "Play from this position").isDisabled());

  await button(page, "white king").click();
  await square(page, "e1").click();
  await button(page, "black king").dragTo(square(page, "e8"));
  await tabTo(page, button(page, "white pawn"));
  await page.keyboard.press("Enter");
  await keySquare(page, "a8");
  await expectAnnounced(page, "a8, white pawn");
  await page.locator('[data-mark="cause"][data-on="a8"]').waitFor();
  await expectAccessible(page);

  await button(page, "Move").click();
  await dragMove(page, "a8a4");
  await page.getByRole("radio", { name: "Black" }).check();
  await remark(page, "can be played");
  const fen = "4k3/8/8/8/P7/8/8/4K3 b - - 0 1";
  assert.equal(await fenField(page).inputValue(), fen);

  await page.waitForURL((url) => url.searchParams.get("fen") === fen);
  await page.reload();
  await expectPiece(page, "a4", "P");
  await button(page, "Play from this position").click();
  await page.getByRole("dialog").locator('[type="submit"]').click();
  await page.waitForURL(/\/game\//);
  await expectPiece(page, "a4", "P");
  await expectPiece(page, "e2", null);
});

test("a wrong starting array is pointed out, in French on a phone", async () => {
  const page = await site.open("/editor", { language: "fr", phone: true });
  await fenField(page).fill("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w kq - 0 1");
  await remark(page, "article 7.2.1");
  const marked = await page.locator('[data-mark="cause"]').evaluateAll((marks) => marks.map((m) => m.dataset.on));
  assert.deepEqual(marked, ["d1", "e1"]);
  await expectAccessible(page);

  await fenField(page).fill("8/8/8/3kK3/8/8/8/R7 w - - 0 1");
  await remark(page, "se touchent");

  await fenField(page).fill("rnbqkbnr/pppppppp/9");
  await page.locator('.explanation[data-tone="refusal"]').waitFor();
  assert.ok(await button(page, "Jouer à partir de cette position").isDisabled());
});

test("castling rights, en passant and Chess960 go in and out of the FEN", async () => {
  const page = await site.open("/editor");
  await fenField(page).fill("r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq - 4 30");
  assert.ok(!(await page.getByLabel("White, queenside").isChecked()));
  await page.getByLabel("White, queenside").check();
  await page.getByLabel("Black, queenside").uncheck();
  await page.getByLabel("En passant square").selectOption("d6");
  assert.equal(await fenField(page).inputValue(), "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQ d6 4 30");
  await page.getByLabel("En passant square").selectOption("a6");
  await remark(page, "a6");

  await page.getByLabel("Chess960").check();
  await fenField(page).fill("1r2k3/8/8/8/8/8/8/RR2K1R1 w GBb - 0 1");
  await page.getByLabel("White, kingside").uncheck();
  assert.equal(await fenField(page).inputValue(), "1r2k3/8/8/8/8/8/8/RR2K1R1 w Bb - 0 1");
  await page.getByLabel("Starting array").fill("960");
  await page.getByRole("alert").getByText("from 0 to 959").waitFor();
  await page.getByLabel("Starting array").fill("0");
  await expectPiece(page, "g1", "K");
  await remark(page, "can be played");
});

test("a position outlasts Clear, a reload, the New game dialog and Back", async () => {
  const page = await site.open("/editor");
  await dragMove(page, "e2e4");
  await button(page, "Clear the board").click();
  await expectPiece(page, "e4", null);
  await page.reload();
  await button(page, "Undo").click();
  await expectPiece(page, "e4", "P");
  await button(page, "Play from this position").click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expectPiece(page, "e4", "P");
  await dragMove(page, "d2d4");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.goBack();
  await expectPiece(page, "d4", "P");
});

test("with a spare piece chosen, a drag still moves a piece, and a tap still replaces it", async () => {
  const page = await site.open("/editor");
  await button(page, "white queen").click();
  await dragMove(page, "e1e4");
  await expectPiece(page, "e4", "K");
  await expectPiece(page, "e1", null);
  await square(page, "a2").click();
  await expectPiece(page, "a2", "Q");
});

test("Chess960 goes from the New game dialog to the editor", async () => {
  const fen = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1";
  const page = await site.open(`/?chess960=1&side=black&fen=${encodeURIComponent(fen)}`);
  assert.ok(await page.getByRole("radio", { name: "Black" }).isChecked());
  await page.getByRole("link", { name: "Set it up in the editor" }).click();
  await expectPiece(page, "a1", "B");
  assert.ok(await page.getByRole("checkbox", { name: "Chess960" }).isChecked());
});

test("a request that hangs shows that it is waited for, is given up, and can be tried again", needsServer, async () => {
  const page = await site.open("/editor", {
    prepare: async (opened) => {
      await opened.clock.install();
      await opened.route("**/api/explain*", () => undefined, { times: 1 });
    },
  });
  await page.getByRole("progressbar").waitFor();
  await page.clock.fastForward(15_000);
  await page.getByText("taking too long").waitFor();
  await button(page, "Try again").click();
  await page.locator('.explanation[data-tone="success"]').waitFor();
});
