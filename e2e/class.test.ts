// A teacher's class: cards, work, the grid and a round of games.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible } from "./harness/accessibility";
import { clickMove } from "./harness/board";
import { addNames, create, link, pathOf, saved, scanCard, sheetsOf } from "./harness/club";
import { button } from "./harness/game";
import { switchTo } from "./harness/people";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

const lesson = "Taking turns, taking pieces";

async function setLesson(teacher: Page): Promise<void> {
  await link(teacher, "Work").click();
  await button(teacher, "Set work").click();
  await teacher.getByLabel("Which lesson").selectOption({ label: lesson });
  await button(teacher, "Set it").click();
  await teacher.getByRole("columnheader", { name: lesson }).waitFor();
}

/** Gets the lesson's first exercise wrong, and then right. */
async function work(pupil: Page): Promise<void> {
  await link(pupil, new RegExp(lesson)).click();
  await button(pupil, "Try it on the board").click();
  await clickMove(pupil, "e2e5");
  await pupil.locator('.explanation[data-tone="refusal"]').waitFor();
  await clickMove(pupil, "e2e4");
  await pupil.locator('.explanation[data-tone="success"]').waitFor();
}

test("pupils come by their cards, do their work, and are paired", needsServer, async () => {
  const teacher = await create(site, "class", "CM1", { lan: true });
  const path = pathOf(teacher);
  await addNames(teacher, ["Inès", "Tom", "Zoé"]);
  await expectAccessible(teacher);
  await link(teacher, "Print the cards").click();
  const ines = await site.open(await scanCard(teacher, path, "Inès"), { lan: true });
  await button(ines, "Use this code").click();
  const tom = await site.open("/code", { phone: true, lan: true });
  await tom.getByLabel("Code").fill(((await scanCard(teacher, path, "Tom")).split("=")[1] ?? "").toLowerCase());
  await button(tom, "Use this code").tap();
  await tom.getByRole("heading", { name: "Your work, Tom" }).waitFor();
  assert.equal(await sheetsOf(teacher), 1);
  await link(teacher, "Back to the class").click();
  await setLesson(teacher);

  await work(ines);
  const row = teacher.getByRole("row", { name: /Inès/ });
  await row.getByText(/^1\/\d+$/).waitFor();
  await expectAccessible(teacher);
  await row.getByRole("button", { name: lesson }).click();
  await teacher.getByText("Solved after 1 wrong answer").waitFor();
  await teacher.keyboard.press("Escape");
  await tom.goto("/club");
  await link(tom, /^Your class/i).tap();
  await tom.getByText(/^0\/\d+$/).waitFor();
  assert.equal(await tom.getByText("Inès").count(), 0);
  await expectAccessible(tom);

  await link(teacher, "Games").click();
  await button(teacher, "Pair everyone").click();
  await teacher.getByLabel("Zoé").uncheck();
  await button(teacher, "Start the games").click();
  for (const pupil of [ines, tom]) await pupil.waitForURL(/\/game\//);
  assert.equal(ines.url(), tom.url());
  await teacher.locator(".live-board", { hasText: "Tom" }).waitFor();
  await expectAccessible(teacher);
  await button(teacher, "Pair everyone").click();
  await teacher.getByText("1 game is not finished").waitFor();
  await teacher.goto(`${path}/projector`);
  await teacher.locator(".live-board", { hasText: "Tom" }).waitFor();
  await expectAccessible(teacher);
  await button(teacher, "Back to the class").click();

  await link(teacher, "Pupils").click();
  assert.match(await saved(teacher, /\(CSV\)/), /Inès,1,1,/);
  await button(teacher, "Delete the class").click();
  await button(teacher, "Delete everything").click();
  await tom.getByText("“Tom” no longer exists").waitFor({ state: "attached" });
});

test("a class shares one tablet, and enters a tournament", async () => {
  const page = await create(site, "class", "CE2");
  await addNames(page, ["Léa", "Noé"]);
  await button(page, "Put the pupils on this device").click();
  await page.getByText("The pupils are on this device").first().waitFor();
  await setLesson(page);
  await button(page, "Set work").click();
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await page.getByLabel("Which theme").selectOption({ label: "Fork" });
  await page.getByLabel("How many puzzles").fill("3");
  await button(page, "Set it").click();
  await page.getByRole("columnheader", { name: "Fork" }).waitFor();
  await switchTo(page, "Noé");
  await link(page, /Fork/).click();
  await button(page, "Hint").click();
  await page.locator(".reply .explanation").waitFor();
  await link(page, "Back to the class").click();
  await link(page, /Fork.*1\/3/).waitFor();
  await switchTo(page, "Léa");
  await work(page);
  await link(page, "Back to the class").click();
  await page.getByRole("heading", { name: "Your work, Léa" }).waitFor();
  await switchTo(page, "Odile");
  await page.getByRole("navigation", { name: "Menu" }).getByText("Club").click();
  await link(page, /^CE2/).click();
  await page.getByRole("row", { name: /Léa/ }).getByText("1 missed").waitFor();
  await page.getByRole("row", { name: /Noé/ }).getByRole("button", { name: "Fork" }).click();
  await page.getByText("1 puzzle missed, of 1 tried.").first().waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("navigation", { name: "Menu" }).getByText("Club").click();
  await link(page, "New tournament").click();
  await page.getByLabel("Name of the tournament").fill("Cup");
  await button(page, "Create").click();
  await button(page, "Enter the class CE2").click();
  await page.getByText("A double round robin of 2 rounds").waitFor();
});
