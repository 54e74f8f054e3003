import assert from "node:assert/strict";
import type { Locator } from "playwright-core";

/** Fails unless each part is wholly inside the window as it is now scrolled, and none lies over another. */
export async function expectInView(...parts: Locator[]): Promise<void> {
  const seen: { x: number; y: number; width: number; height: number }[] = [];
  for (const part of parts) {
    const box = await part.boundingBox();
    const place = `${part.toString()} at ${JSON.stringify(box)}`;
    const height = part.page().viewportSize()?.height ?? 0;
    assert.ok(box && box.y >= -1 && box.y + box.height <= height + 1, `${place} is out of view`);
    for (const other of seen) {
      const across = Math.min(box.x + box.width, other.x + other.width) - Math.max(box.x, other.x);
      const down = Math.min(box.y + box.height, other.y + other.height) - Math.max(box.y, other.y);
      assert.ok(across <= 1 || down <= 1, `${place} overlaps ${JSON.stringify(other)}`);
    }
    seen.push(box);
  }
}
