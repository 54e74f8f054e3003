import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export function square(page: Page, name: string): Locator {
  return page.locator(`[data-square="${name}"]`);
}

/** Waits until a square holds a piece (a FEN letter), or is empty (null). */
export async function expectPiece(page: Page, name: string, piece: string | null): Promise<void> {
  await page.locator(`[data-square="${name}"]${piece ? `[data-piece="${piece}"]` : ":not([data-piece])"}`).waitFor();
}

async function centre(page: Page, name: string): Promise<[number, number]> {
  const box = await square(page, name).boundingBox();
  assert.ok(box, `${name} is not on screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Clicks the two squares of a move such as "e2e4". */
export async function clickMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).click();
  await square(page, uci.slice(2, 4)).click();
}

export async function tapMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).tap();
  await square(page, uci.slice(2, 4)).tap();
}

export async function dragMove(page: Page, uci: string): Promise<void> {
  await page.mouse.move(...(await centre(page, uci.slice(0, 2))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, uci.slice(2, 4))), { steps: 3 });
  await page.mouse.up();
}

/** Presses Tab until the focus is on the target or inside it. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${target.toString()}`);
}

/** Reaches a square with Tab and the arrow keys, and presses Enter on it. */
export async function keySquare(page: Page, name: string): Promise<void> {
  await tabTo(page, page.getByRole("grid"));
  const cursor = (await page.locator("[data-square]:focus").getAttribute("data-square")) ?? "";
  const sign = (await page.locator(".board").getAttribute("data-orientation")) === "white" ? 1 : -1;
  const right = sign * (name.charCodeAt(0) - cursor.charCodeAt(0));
  const up = sign * (name.charCodeAt(1) - cursor.charCodeAt(1));
  for (let i = 0; i < Math.abs(right); i++) await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
  for (let i = 0; i < Math.abs(up); i++) await page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
  await page.keyboard.press("Enter");
}
