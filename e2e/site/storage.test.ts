// Nothing that the static site has acknowledged is lost.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium, type Page } from "playwright-core";
import { expectAnnounced } from "../harness/accessibility";
import { clickMove, expectPiece } from "../harness/board";
import { scratchFolder } from "../harness/files";
import { button, expectExplained, startOnOneScreen, storedMoves } from "../harness/game";
import { addPerson, switchTo } from "../harness/people";
import { launchOptions, startSite } from "../harness/site";

const site = startSite([], "static site");

async function anotherTab(page: Page, path = new URL(page.url()).pathname): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(path);
  await tab.getByRole("grid").waitFor();
  return tab;
}

test("a tab killed as it moves keeps every move that it acknowledged, and none twice", async () => {
  let page = await site.open("/");
  await startOnOneScreen(page);
  const path = new URL(page.url()).pathname;
  const kill = async () => {
    const crashed = page.waitForEvent("crash");
    (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
    await crashed;
    await page.close();
    page = await anotherTab(page, path);
  };
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /^White: /);
  await kill();
  await expectPiece(page, "e4", "P");

  // The worker gets the move, but its answers never arrive.
  await page.evaluate(`Object.defineProperty(MessageEvent.prototype, "data", { value: { type: "stop-search" } })`);
  await clickMove(page, "e7e5");
  await kill();
  await page.reload();
  assert.match(await storedMoves(page), /^e4( e5)?$/);
});

test("two tabs play one game, and of two moves at once, one counts", async () => {
  const one = await site.open("/");
  await startOnOneScreen(one);
  const other = await anotherTab(one);
  await clickMove(one, "e2e4");
  await expectPiece(other, "e4", "P");
  await clickMove(other, "e7e5");
  await expectPiece(one, "e5", "p");

  const tabs = [one, other];
  for (const tab of tabs) {
    await tab.evaluate(`{
      const post = Worker.prototype.postMessage, held = [];
      Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)); };
      window.release = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };
    }`);
  }
  await clickMove(one, "g1f3");
  await clickMove(other, "b1c3");
  await Promise.all(tabs.map((tab) => tab.evaluate("release()")));
  for (const tab of tabs) await expectAnnounced(tab, /./);
  const moves = await storedMoves(one);
  assert.match(moves, /^e4 e5 N[cf]3$/);
  for (const tab of tabs) {
    await expectPiece(tab, moves.slice(-2), "N");
    await expectPiece(tab, moves.endsWith("f3") ? "c3" : "f3", null);
  }
});

/** Writes smaller and smaller things to a database of its own, until the browser takes no more. */
const fillStorage = `(async () => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true });
  await new Promise((done) => (opening.onsuccess = done));
  for (let size = 1 << 20; size >= 64; ) {
    const writing = opening.result.transaction("all", "readwrite");
    writing.objectStore("all").add(Uint8Array.from({ length: size }, () => Math.random() * 256));
    const { type } = await new Promise((done) => (writing.oncomplete = writing.onabort = done));
    if (type === "abort") size /= 4;
  }
  opening.result.close();
})()`;

test("with no room left, a move is refused and says why; the rest can be read and saved, and play goes on later", async () => {
  const quota = { origin: new URL(site.files.url).origin, quotaSize: 12e6 };
  const page = await site.open("/", {
    prepare: async (tab) => (await tab.context().newCDPSession(tab)).send("Storage.overrideQuotaForOrigin", quota),
  });
  await page.getByText("now works here with no internet").waitFor();
  await startOnOneScreen(page);
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /^White: /);

  await page.evaluate(fillStorage);
  await page.reload();
  await clickMove(page, "e7e5");
  await expectExplained(page, "no room left");
  await expectPiece(page, "e7", "p");
  assert.equal(await storedMoves(page), "e4");

  await page.evaluate(`new Promise((done) => (indexedDB.deleteDatabase("ballast").onsuccess = done))`);
  await clickMove(page, "e7e5");
  await expectAnnounced(page, /^Black: /);
  await page.reload();
  assert.equal(await storedMoves(page), "e4 e5");
});

test("a browser that refuses all storage says so, and plays on", async (t) => {
  const profile = scratchFolder();
  mkdirSync(join(profile, "Default"));
  writeFileSync(
    join(profile, "Default", "Preferences"),
    `{"profile":{"default_content_setting_values":{"cookies":2}}}`,
  );
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions({ withSettings: true }),
    baseURL: site.files.url,
    locale: "en-GB",
  });
  t.after(() => context.close());
  await site.watch(context);
  const page = await context.newPage();
  await page.goto("/");
  await page.getByRole("alert").getByText("does not let autrait save anything").waitFor();
  await page.getByRole("button", { name: "Play the computer" }).click();
  await button(page, "Start the game").click();
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /^Black: /);
});

test("the people of the database come back to a browser that has lost their tokens", async () => {
  const page = await site.open("/");
  await addPerson(page, "Ada");
  await startOnOneScreen(page);
  await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  await page.goto("/");
  await page.waitForFunction(() => localStorage.getItem("autrait.people")?.includes("Ada"));
  await switchTo(page, "Ada");
  await page.locator(".game-card").waitFor();
});
