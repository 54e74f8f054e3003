import assert from "node:assert/strict";
import type { BrowserContext, Locator } from "playwright-core";

/**
 * Stamps taps as a person makes them, however fast the test or slow the machine: a second apart at least,
 * but for the second half of a doubleTap.
 */
export async function paceTaps(context: BrowserContext): Promise<void> {
  await context.addInitScript(`{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let shift = 0, lifted = 0;
    Object.defineProperty(UIEvent.prototype, "timeStamp", { configurable: true, get() { return real.call(this) + shift; } });
    addEventListener("pointerdown", (event) => {
      shift += window.tapsAgain ? lifted + 120 - event.timeStamp : 1000;
      window.tapsAgain = false;
    }, true);
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
  }`);
}

/** Taps a control, lets the screen change, and taps the same spot again, whatever lies there by then. */
export async function doubleTap(target: Locator, changed: () => Promise<unknown>): Promise<void> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  assert.ok(box, `${target.toString()} is not on screen`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await tap();
  await changed();
  await page.evaluate("window.tapsAgain = true");
  await tap();
}
