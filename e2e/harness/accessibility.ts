import axe from "axe-core";
import assert from "node:assert/strict";
import type { Page } from "playwright-core";

/** Fails on any violation that axe-core finds on the screen, in either theme, and on a screen wider than its window. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const theme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme="${theme}"]`).waitFor();
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    assert.deepEqual(found, [], `${theme} theme`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= (page.viewportSize()?.width ?? 0), `the screen is ${width} pixels wide`);
}

/** Waits until the live region has said something. */
export async function expectAnnounced(page: Page, text: string | RegExp): Promise<void> {
  await page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
}

/** Has a page's getByText find only what is on screen, and not its echo for screen readers, which comes a moment later. */
export function ignoreAnnouncements(page: Page): void {
  const find = page.getByText.bind(page);
  page.getByText = (text, options) => find(text, options).and(page.locator(':not([role="log"] > p)'));
}
