import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { press } from "./harness/analysis";
import { expectPiece } from "./harness/board";
import { button, expectExplained } from "./harness/game";
import { expectInView } from "./harness/layout";
import { startSite } from "./harness/site";

const site = startSite();

async function paste(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

test("a pasted game is stepped through by keyboard, variations included, and played on", async () => {
  const page = await site.open("/view");
  await expectAccessible(page);
  await paste(page, "1. e4 {<b>best</b> by test} e5 (1... c5 2. Cf3) 2. Cc3 *");
  await page.getByText("<b>best</b> by test").waitFor();
  await expectAccessible(page);
  await press(page, "ArrowRight", "ArrowRight");
  await expectPiece(page, "e5", "p");
  await press(page, "ArrowDown", "End");
  await expectPiece(page, "c5", "p");
  await expectPiece(page, "f3", "N");
  await expectAnnounced(page, "2. knight f3");
  await button(page, "Export and more").click();
  await page.getByRole("link", { name: "Play from here" }).click();
  assert.match(new URL(page.url()).searchParams.get("fen") ?? "", /^rnbqkbnr\/pp1ppppp\/8\/2p5\/4P3\/5N2/);
});

test("dates are put into words, as far as they are known", async () => {
  const dates = {
    "2024.03.09": "9 mars 2024 · ",
    "2024.03.??": "mars 2024 · ",
    "2024.??.??": "2024 · ",
    "????.03.09": "",
    "????.??.??": "",
    "2024.02.31": "2024.02.31 · ",
    "été 1972": "été 1972 · ",
  };
  const page = await site.open("/view", { language: "fr" });
  await page.getByRole("textbox").fill(
    Object.keys(dates)
      .map((date, round) => `[Date "${date}"]\n[Round "${round}"]\n1. e4 *\n\n`)
      .join(""),
  );
  await button(page, "Ouvrir").click();
  await page.getByRole("heading", { name: "7 parties" }).waitFor();
  const lines = await page.locator(".found-result + .found-facts").allInnerTexts();
  assert.deepEqual(
    lines,
    Object.values(dates).map((words) => `${words}1 coup`),
  );
  await page.getByRole("link", { name: /9 mars/ }).click();
  await page.locator(".analysis-header").getByText("9 mars 2024").waitFor();
});

test("on a phone, the board and its controls stay in view while the moves are read", async () => {
  const page = await site.open("/view", { phone: true });
  await button(page, "Try an example").tap();
  await button(page, "Pass").scrollIntoViewIfNeeded();
  await expectInView(page.getByRole("grid"), button(page, "Next move"));
});

function drop(page: Page, text: string): Promise<void> {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "dropped.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, text);
}

test("an empty text is refused, and a file can be dropped on the form or on an open game", async () => {
  const page = await site.open("/view");
  await paste(page, " ");
  await expectExplained(page, "There is no game here");
  await drop(page, "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\n");
  await page.getByRole("heading", { name: "Analysis board" }).waitFor();
  await expectPiece(page, "a1", "R");
  await drop(page, '[White "Ada"]\n1. e4 *');
  await page.getByRole("heading", { name: "Ada – Black" }).waitFor();
});
