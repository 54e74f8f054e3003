import type axe from "axe-core";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { onSite } from "./files";

const axeScript = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** The themes differ by their colours alone, so the second is held only to the rules on those. */
const themes = [
  { theme: "dark", runOnly: ["color-contrast", "link-in-text-block"] },
  { theme: "light", runOnly: undefined },
] as const;

/** Fails on any violation that axe-core finds on the screen, in either theme, and on a screen wider than its window. */
export async function audit(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeScript);
  for (const { theme, runOnly } of themes) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme="${theme}"]`).waitFor();
    const options = JSON.stringify({ runOnly, resultTypes: ["violations"] });
    const violations = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((all) => all.violations)`);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    assert.deepEqual(found, [], `${theme} theme`);
  }
  await expectFits(page);
}

/** Audits a screen that the server and the static site share. The server's run does that for both. */
export const expectAccessible = onSite ? expectFits : audit;

async function expectFits(page: Page): Promise<void> {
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
