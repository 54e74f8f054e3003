import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { needsServer, startSite, type Visitor } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite();

const today = Date.UTC(2030, 0, 1);

/** Stops both of the browser's times. The calendar's outlives the page; the monotonic one starts again. */
const stoppedTimes = `{
  Date.now = () => ${today} + Number(localStorage.calendar ?? 0);
  performance.now = () => window.monotonic ?? 0;
}`;

/** Moves the calendar's time by some seconds, and the monotonic one by as many or by its own. */
function pass(page: Page, calendar: number, monotonic = calendar) {
  return page.evaluate(`{
    localStorage.calendar = Number(localStorage.calendar ?? 0) + ${calendar * 1000};
    window.monotonic = performance.now() + ${monotonic * 1000};
  }`);
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`{
    Object.defineProperty(document, "hidden", { configurable: true, value: ${hidden} });
    document.dispatchEvent(new Event("visibilitychange"));
  }`);
}

/** The clock page, set to a time control, in a browser whose time moves only when told to. */
async function openClock(control: string, visitor: Visitor = {}) {
  const page = await site.open("/clock", { ...visitor, prepare: (fresh) => fresh.addInitScript(stoppedTimes) });
  await page.getByRole("textbox").fill(control);
  await page.locator('[type="submit"]').click();
  const wait = (seconds: number) => pass(page, seconds);
  return { page, wait, near: page.locator('[data-seat="near"]'), far: page.locator('[data-seat="far"]') };
}

async function expectFace(page: Page, seat: string, state: string, time: string, text = ""): Promise<void> {
  const face = page.locator(`[data-seat="${seat}"][data-state="${state}"]`, { hasText: text });
  await face.getByText(time, { exact: true }).waitFor();
}

test("two players share a phone, through a pause, a reload and the fall of the flag", async () => {
  const { page, wait, near, far } = await openClock("3+2", { language: "fr", phone: true, lan: true });
  await expectFace(page, "near", "ready", "3:02");
  await far.tap();
  await wait(12);
  await expectFace(page, "near", "running", "2:50", "Blancs");
  await far.tap();
  await near.tap();
  await expectFace(page, "near", "waiting", "2:52", "1 coup");
  await expectAccessible(page);

  await wait(7);
  await page.getByRole("button", { name: "Pause", exact: true }).tap();
  await wait(600);
  await page.reload();
  await expectFace(page, "far", "paused", "2:55");
  await page.getByRole("button", { name: "Reprendre" }).tap();

  // Time passes with no page to count it, as in a tab that the phone has put to sleep.
  await page.goto("/healthz");
  await wait(40);
  await page.goto("/clock");
  await expectFace(page, "far", "running", "2:15");
  await wait(135);
  await expectAnnounced(page, "Le drapeau des Noirs est tombé");
  await far.tap();
  await expectFace(page, "far", "flagged", "0:00.0", "0 coup");
  await expectAccessible(page);
});

test("with the server gone, it gives increments, reloads and drops the flag", needsServer, async (t) => {
  const { page, wait, near, far } = await openClock("1+10");
  await page.evaluate("navigator.serviceWorker.ready.then(() => true)");
  await site.server.kill();
  t.after(() => site.server.start());
  await far.click();
  await wait(50);
  await near.click();
  await expectFace(page, "near", "waiting", "0:30");
  await page.reload();
  await expectFace(page, "far", "running", "1:10", "Your move");
  await wait(70);
  await expectFace(page, "far", "flagged", "0:00.0");

  await page.getByRole("button", { name: "Change the time control" }).click();
  await page.getByRole("textbox").fill("3,5+2");
  await page.keyboard.press("Enter");
  await expectFace(page, "near", "ready", "3:32");
});

test("changing the date moves no flag, and a sleep is counted", async () => {
  const { page, far } = await openClock("5+0");
  await far.click();
  await pass(page, 3600, 10);
  await expectFace(page, "near", "running", "4:50");
  await pass(page, -7200, 10);
  await expectFace(page, "near", "running", "4:40");
  await page.reload();
  await expectFace(page, "near", "running", "4:40");

  await setHidden(page, true);
  await pass(page, 60, 0);
  await setHidden(page, false);
  await expectFace(page, "near", "running", "3:40");
});

test("a game stored by the first release goes on with its own times", async () => {
  const face = { left_ms: 180_000, moves: 0 };
  const periods = [{ time_ms: 180_000, bonus_ms: 2000, mode: "increment" }];
  const initial = { white: face, black: face, turn: null, paused: false, delay_ms: 0, flagged: false, periods };
  const actions = [
    { type: "start", at: today - 30_000 },
    { type: "press", at: today - 20_000 },
  ];
  const session = JSON.stringify({ control: "3+2", actions, reading: initial, read: 0, initial, white: "far" });
  const store = `${stoppedTimes} if (location.host) localStorage["autrait.clock.session"] ??= ${JSON.stringify(session)};`;
  const page = await site.open("/clock", { prepare: (fresh) => fresh.addInitScript(store) });
  await expectFace(page, "far", "waiting", "2:52", "White");
  await expectFace(page, "near", "running", "2:40");
  await page.keyboard.press("Space");
  await page.reload();
  await expectFace(page, "near", "waiting", "2:42");
});

test("a double tap pauses once, and a phone has a way out while the clock runs", async () => {
  const { page, wait, far } = await openClock("5+0", { phone: true });
  await far.tap();
  await doubleTap(page.getByRole("button", { name: "Pause", exact: true }), () =>
    expectFace(page, "near", "paused", "5:00"),
  );
  await wait(30);
  await page.getByRole("button", { name: "Resume" }).tap();
  await wait(10);
  await page.getByRole("button", { name: "Pause and leave the clock" }).tap();
  await page.locator(".header").waitFor();
  await wait(600);
  await page.goBack();
  await expectFace(page, "near", "paused", "4:50");
});

test("Space presses after a button was clicked, p and P pause, and the screen names both", async () => {
  const { page, far } = await openClock("5+0");
  await page.getByText("Space presses the clock. P pauses it.").waitFor();
  await far.click();
  await page.getByRole("button", { name: "Turn the sound off" }).click();
  await page.keyboard.press("Space");
  await expectFace(page, "far", "running", "5:00");
  await page.getByRole("button", { name: "Turn the sound on" }).waitFor();
  await page.keyboard.press("Shift+P");
  await expectFace(page, "far", "paused", "5:00");
  await page.keyboard.down("p");
  await page.keyboard.down("p");
  await page.keyboard.up("p");
  await page.keyboard.press("Space");
  await expectFace(page, "near", "running", "5:00", "1 move");
});

test("one key plays a game with a delay and two periods", async () => {
  const { page, wait } = await openClock("1/5d3,2b4");
  await page.locator(".face:focus").waitFor();
  await page.keyboard.press("Space");
  await wait(2);
  await expectFace(page, "near", "running", "5:00", "Delay: 1 s");
  await wait(11);
  await page.keyboard.press("Space");
  await expectFace(page, "near", "waiting", "6:50");
  await page.keyboard.press("Space");
  await wait(10);
  await page.keyboard.press("Space");
  await expectFace(page, "near", "waiting", "6:44", "2 moves");
  await page.keyboard.press("p");
  await expectFace(page, "far", "paused", "7:00");

  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "End this game" }).click();
  await expectFace(page, "near", "ready", "5:00");
});

test("the screen is kept awake by a browser that asks for a gesture, and let go afterwards", async () => {
  const spy = `if (location.host) navigator.wakeLock.request = async () => {
    if (!["click", "submit", "pointerup", "keydown"].includes(window.event?.type)) throw new DOMException("no gesture");
    document.body.dataset.awake = "true";
    return { released: false, release: async () => (document.body.dataset.awake = "false") };
  }`;
  const page = await site.open("/clock", { prepare: (fresh) => fresh.addInitScript(spy) });
  await page.getByRole("button", { name: "Set the clock" }).click();
  await page.locator('[data-seat="far"]').click();
  await page.locator('[data-awake="true"]').waitFor();
  await page.reload();
  await page.locator('[data-seat="near"]').click();
  await page.locator('[data-awake="true"]').waitFor();
  await page.getByRole("button", { name: "Change the time control" }).click();
  await page.getByRole("button", { name: "End this game" }).click();
  await page.locator('[data-awake="false"]').waitFor();
});

test("the time control is put into words, and a bad one is explained", async () => {
  const page = await site.open("/clock", { phone: true });
  await page.getByRole("button", { name: "Two periods" }).tap();
  await page.getByText("90 minutes each for 40 moves. Every move adds 30 seconds. Then 30 minutes more").waitFor();
  await expectAccessible(page);
  for (const [typed, said] of [
    ["3,5+2", "3 minutes and 30 seconds each for the whole game. Every move adds 2 seconds."],
    ["5min", "5 minutes each for the whole game."],
    ["1h", "1 hour each for the whole game."],
    ["5+x", "“5+x” needs a number of seconds"],
    ["0+0", "“0+0” needs a time"],
    ["", "Enter a time control"],
  ] as const) {
    await page.getByRole("textbox").fill(typed);
    await page.getByText(said).waitFor();
  }
  await page.getByRole("button", { name: "Set the clock" }).tap();
  assert.equal(await page.locator("input:focus").getAttribute("aria-invalid"), "true");
});
