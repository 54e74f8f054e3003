import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import type { Site, Visitor } from "./site";

/** Types or pastes a text into the form, and waits for the analysis board. */
export async function openText(site: Site, text: string, visitor?: Visitor): Promise<Page> {
  const page = await site.open("/view", visitor);
  await page.getByRole("textbox").fill(text);
  await page.locator("main [type=submit]").click();
  await page.getByRole("grid").waitFor();
  return page;
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the move on show is this one, such as "1… e5". */
export async function expectCurrent(page: Page, move: string): Promise<void> {
  await page.locator(`.movetext [aria-current][aria-label^="${move}"]`).waitFor({ state: "attached" });
}

/** Waits until the list has these moves, whatever the variations that they are in. */
export async function expectMoves(page: Page, moves: string): Promise<void> {
  await page.waitForFunction((wanted) => {
    const labels = [...document.querySelectorAll(".movetext button")].map((button) => button.ariaLabel ?? "");
    return labels.map((label) => label.split(/[ ,]/)[1]).join(" ") === wanted;
  }, moves);
}

export async function expectSaved(page: Page): Promise<void> {
  await page.locator('.analysis-saved[data-state="saved"]').waitFor();
}

/** Downloads the game, and returns it on one line. */
export async function exported(page: Page): Promise<string> {
  await page.locator(".analysis-header button").last().click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: /Download|Télécharger/ }).click();
  const text = await readFile(await (await saving).path(), "utf8");
  await page.keyboard.press("Escape");
  return text.replaceAll(/\s+/g, " ").trim();
}

export async function expectExport(page: Page, movetext: string): Promise<void> {
  assert.equal((await exported(page)).replace(/^(\[\w+ "[^"]*"\] )+/, ""), movetext);
}
