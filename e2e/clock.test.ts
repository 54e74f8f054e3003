import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { startSite, type Visitor } from "./harness/site";

const site = startSite();

/** The clock page, set to a time control, in a browser whose time moves only when told to. */
async function openClock(control: string, visitor: Visitor = {}) {
  let now = Date.UTC(2030, 0, 1);
  const page = await site.open("/clock", { ...visitor, prepare: (fresh) => fresh.clock.setFixedTime(now) });
  await page.getByRole("textbox").fill(control);
  await page.locator('[type="submit"]').click();
  const wait = (seconds: number) => page.clock.setFixedTime((now += seconds * 1000));
  return { page, wait, near: page.locator('[data-seat="near"]'), far: page.locator('[data-seat="far"]') };
}

async function expectFace(page: Page, seat: string, state: string, time: string, text = ""): Promise<void> {
  const face = page.locator(`[data-seat="${seat}"][data-state="${state}"]`, { hasText: text });
  await face.getByText(time, { exact: true }).waitFor();
}

test("two players share a phone, through a pause, a reload and the fall of the flag", async () => {
  const { page, wait, near, far } = await openClock("3+2", { language: "fr", phone: true, lan: true });
  await far.tap();
  await wait(10);
  await expectFace(page, "near", "running", "2:50", "Blancs");
  await far.tap();
  await near.tap();
  await expectFace(page, "near", "waiting", "2:52", "1 coup");
  await expectAccessible(page);

  await wait(5);
  await page.getByRole("button", { name: "Pause" }).tap();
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

test("presses made with no network switch sides at once, and earn their time later", async () => {
  const { page, wait, near, far } = await openClock("1+10");
  await near.waitFor();
  await page.context().setOffline(true);
  await far.click();
  await wait(50);
  await near.click();
  await expectFace(page, "far", "running", "1:00");
  await page.getByRole("alert").getByText("out of reach").waitFor();
  await far.click();
  await wait(15);
  await expectFace(page, "near", "running", "0:00.0");

  await page.context().setOffline(false);
  await expectFace(page, "near", "running", "0:05.0", "1 move");
  await expectFace(page, "far", "waiting", "1:10");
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

test("the screen is kept awake while the clock is in use, and let go afterwards", async () => {
  const spy = `navigator.wakeLock.request = async () => {
    document.body.dataset.awake = "true";
    return { release: () => (document.body.dataset.awake = "false") };
  }`;
  const page = await site.open("/clock", { prepare: (fresh) => fresh.addInitScript(spy) });
  await page.getByRole("button", { name: "Set the clock" }).click();
  await page.locator('[data-awake="true"]').waitFor();
  await page.getByRole("button", { name: "Change the time control" }).click();
  await page.locator('[data-awake="false"]').waitFor();
});

test("the time control is put into words, and a bad one is explained", async () => {
  const page = await site.open("/clock", { phone: true });
  await page.getByRole("button", { name: "Two periods" }).tap();
  await page.getByText("90 minutes each for 40 moves. Every move adds 30 seconds. Then 30 minutes more").waitFor();
  await expectAccessible(page);
  await page.getByRole("textbox").fill("5+x");
  assert.match(await page.getByRole("alert").innerText(), /5\+x/);
});
