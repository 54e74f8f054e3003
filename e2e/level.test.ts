import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { clickMove, expectPiece } from "./harness/board";
import { startSite } from "./harness/site";

const site = startSite();

/** Black's one legal move, g6, allows mate. */
const nearlyWon = "rnbqkbnr/ppppp1p1/5p1p/7Q/8/3BP3/PPPP1PPP/RNB1K1NR b KQkq - 0 1";

test("a level that matches my strength goes up after a win, until I choose one myself", async () => {
  const page = await site.open(`/?fen=${encodeURIComponent(nearlyWon)}&side=white`, { phone: true });
  const match = page.getByRole("checkbox", { name: "Match my strength" });
  const start = page.locator('dialog [type="submit"]');
  await match.check();
  await page.getByText("You start at level 1.").waitFor();
  await start.click();
  await expectPiece(page, "g6", "p");
  await clickMove(page, "h5g6");
  await page.getByText("Checkmate").first().waitFor();

  await page.goto("/?new");
  await page.getByText("Level 2, from your one game against the computer.").waitFor();
  await page.getByRole("radio", { name: "2", exact: true, checked: true }).waitFor();
  await expectAccessible(page);
  await start.click();
  await page.locator('.player[data-side="black"]', { hasText: /level 2/i }).waitFor();

  await page.goto("/?new");
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await page.getByRole("checkbox", { name: "Match my strength", checked: false }).waitFor();
  await start.click();
  await page.locator('.player[data-side="black"]', { hasText: /level 5/i }).waitFor();
});
