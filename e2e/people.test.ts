// People: several on one tablet, and one on several devices.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible } from "./harness/accessibility";
import { clickMove, expectPiece, square, tapMove } from "./harness/board";
import { onSite } from "./harness/files";
import { button, expectExplained, expectStatus, Game, typeMove } from "./harness/game";
import { addPerson, openPeople, switchTo } from "./harness/people";
import { needsServer, startSite } from "./harness/site";

const site = startSite(["--public-url", "http://club.test"]);

async function solveFirstExercise(page: Page): Promise<void> {
  await page.goto("/learn/board?step=1");
  await page.locator(".question").waitFor();
  for (const name of ["e4", "b6", "h1"]) await square(page, name).click();
  await button(page, "Continue").waitFor();
}

async function expectSolved(page: Page, solved: boolean): Promise<void> {
  await page.goto("/learn/board");
  await page
    .locator(`.lesson-bar [data-solved]`)
    .first()
    .and(page.locator(`[data-solved="${solved}"]`))
    .waitFor();
}

async function downloaded(page: Page, name: string): Promise<string> {
  const downloading = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await downloading).path(), "utf8");
}

/** Brings the person of one page onto another device, by typing their code. */
async function onAnotherDevice(page: Page): Promise<Page> {
  await page.goto("/me");
  await button(page, "Play on another device").click();
  const code = await page.locator(".device-code strong").innerText();
  const other = await site.open("/");
  await openPeople(other);
  await button(other, "I have a code").click();
  await other.getByLabel("Code", { exact: true }).fill("AAAA-AAAA");
  await button(other, "Use this code").click();
  await expectExplained(other, /code/);
  await other.getByLabel("Code", { exact: true }).fill(code.toLowerCase().replace("-", " "));
  await button(other, "Use this code").click();
  await other.getByRole("dialog").waitFor({ state: "detached" });
  return other;
}

test("a child starts a lesson and a game on a tablet, and goes on with both on a laptop", needsServer, async () => {
  const tablet = await site.open("/", { phone: true, lan: true });
  await openPeople(tablet);
  await expectAccessible(tablet);
  await tablet.getByLabel("First name").fill("Inès");
  await button(tablet, "Add").tap();
  await tablet.locator(".person-button", { hasText: "Inès" }).waitFor();
  await tablet.getByRole("button", { name: "Play the computer" }).tap();
  await button(tablet, "Start the game").tap();
  await tapMove(tablet, "e2e4");
  await tablet.locator(".moves button").nth(1).waitFor();
  await solveFirstExercise(tablet);

  const laptop = await onAnotherDevice(tablet);
  await expectAccessible(tablet);
  await laptop.getByRole("link", { name: /Inès.*Computer, level 1.*Your move/ }).click();
  await expectPiece(laptop, "e4", "P");
  await clickMove(laptop, "g1f3");
  await laptop.locator(".moves button").nth(2).waitFor();
  await laptop.goto("/learn/board");
  await button(laptop, "Try it on the board").click();
  await laptop.getByText("Exercise 2 of").waitFor();
});

test("the QR code's link brings a person onto a phone", needsServer, async () => {
  const laptop = await site.open("/");
  await addPerson(laptop, "Noé");
  await laptop.goto("/me");
  await button(laptop, "Play on another device").click();
  await laptop.getByRole("img", { name: "QR code of your profile" }).locator("path").waitFor();
  const phone = await site.open(`/code#${await laptop.locator(".device-code strong").innerText()}`, { phone: true });
  await button(phone, "Use this code").tap();
  await expectStatus(phone, "Noé");
  assert.equal(new URL(phone.url()).hash, "");
});

test("the first person adopts the browser's games and progress, and the next has none of them", async () => {
  const game = await Game.create(site);
  const page = await game.open("white");
  await solveFirstExercise(page);
  await page.goto("/");
  await addPerson(page, "Léo");
  await page.getByRole("link", { name: /Léo.*Your move/ }).waitFor();
  await expectSolved(page, true);

  await addPerson(page, "Zoé");
  await expectSolved(page, false);
  await page.goto(`/game/${game.id}`);
  await page.getByText("Watching", { exact: true }).waitFor();
  await switchTo(page, "Léo");
  await clickMove(page, "e2e4");
  await expectStatus(page, "Black to move");
  await switchTo(page, "Visitor");
  await expectSolved(page, false);
});

test("the new-game form offers each person their own last choices", async () => {
  const page = await site.open("/");
  const openForm = () => page.getByRole("button", { name: "Play the computer" }).click();
  await addPerson(page, "Maya");
  await openForm();
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await button(page, "Start the game").click();
  await page.getByRole("grid").waitFor();
  await page.goto("/");
  await addPerson(page, "Tom");
  await openForm();
  await page.getByRole("radio", { name: "1", exact: true, checked: true }).waitFor();
  await page.keyboard.press("Escape");
  await switchTo(page, "Maya");
  await openForm();
  await page.getByRole("radio", { name: "6", exact: true, checked: true }).waitFor();
});

test("two people of a tablet play on one screen; one is renamed, exports, and is deleted", async () => {
  const page = await site.open("/");
  await addPerson(page, "Maya");
  await addPerson(page, "Tom");
  await page.getByRole("button", { name: "Two players, one screen" }).click();
  await page.getByLabel("Who has Black?").selectOption({ label: "Maya" });
  await expectAccessible(page);
  await button(page, "Start the game").click();
  for (const [index, move] of ["f3", "e5", "g4", "Qh4"].entries()) {
    await typeMove(page, move);
    await page.locator(".moves button").nth(index).waitFor();
  }

  await openPeople(page);
  await page.getByRole("link", { name: "My games and progress" }).click();
  await page.getByRole("row", { name: "Maya 0 0 1" }).waitFor();
  await button(page, "Name and picture").click();
  await page.getByLabel("First name").fill("<i>Thomas</i>");
  await button(page, "Save").click();
  await page.getByRole("link", { name: /<i>Thomas<\/i>.*Maya.*0–1/ }).waitFor();
  await expectAccessible(page);
  assert.match(await downloaded(page, "Export my games (PGN)"), /\[White "<i>Thomas<\/i>"\][^]*Qh4#/);
  assert.match(await downloaded(page, "Export all my data"), /Thomas/);

  const other = onSite ? undefined : await onAnotherDevice(page);
  await page.keyboard.press("Escape");
  await button(page, "Delete my profile").click();
  await button(page, "Delete everything").click();
  await page.getByRole("button", { name: "Play the computer" }).waitFor();
  await switchTo(page, "Maya");
  await page.goto("/me");
  await page.getByRole("row", { name: "Opponents with no name 1 0 0" }).waitFor();
  await page.getByRole("link", { name: /White.*Maya.*0–1/ }).waitFor();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Thomas/);

  if (!other) return;
  await other.reload();
  await other.getByText("no longer exists").waitFor();
  await other.getByRole("button", { name: "Who is playing?", exact: true }).waitFor();
});

test("a person accepts an invitation, and has their seat in the rematch too", needsServer, async () => {
  const host = await site.open("/");
  await addPerson(host, "Ada");
  await host.getByRole("button", { name: "Invite a friend" }).click();
  await button(host, "Create the invitation").click();
  const link = new URL(await host.getByLabel("Invitation link").inputValue());
  const guest = await site.open(link.pathname + link.hash);
  await addPerson(guest, "Sam");
  await guest.getByText("You will play as Sam.").waitFor();
  await button(guest, "Join the game").click();
  await expectStatus(host, "Your move");
  await button(host, "Abort the game").click();
  await button(host, "Yes, abort it").click();
  await button(host, "Rematch").click();
  await button(guest, "Accept").click();
  await expectStatus(guest, "Your move");
  // A person's token opens all that is theirs, so no link may hold it.
  await button(guest, "Options and sharing").click();
  await button(guest, "Copy the link to watch").waitFor();
  assert.equal(await guest.getByText("Play this seat on another device").count(), 0);
});

test("what the first release kept in a browser still opens", needsServer, async () => {
  const created = await fetch(`${site.server.url}/api/games`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: "{}",
  });
  const { id, token, invite } = (await created.json()) as Record<string, string>;
  const page = await site.open("/");
  const kept = {
    seats: { [String(id)]: [{ token, sides: [], invite }] },
    "course.solved": ["board/find"],
    name: "Lou",
    order: { opponent: "here", level: 3, clock: "5+3", blackName: "Max" },
  };
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`autrait.${key}`, JSON.stringify(value));
  }, kept);
  await page.goto(`/game/${id}`);
  assert.ok((await page.getByLabel("White's link").inputValue()).endsWith(`#seat=${token}`));
  assert.ok((await page.getByLabel("Black's link").inputValue()).endsWith(`#invite=${invite}`));
  await expectSolved(page, true);
  await page.goto("/?new");
  assert.ok(await page.getByRole("radio", { name: "5+3", exact: true }).isChecked());
  await page.keyboard.press("Escape");
  await openPeople(page);
  assert.equal(await page.getByLabel("First name").inputValue(), "Lou");
});
