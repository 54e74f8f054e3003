// A backup file, between two browsers with no server, and to and from a server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, expectAnnounced } from "../harness/accessibility";
import { clickMove, expectPiece, square } from "../harness/board";
import { button, expectExplained, startOnOneScreen } from "../harness/game";
import { addPerson, switchTo } from "../harness/people";
import { startSite } from "../harness/site";

const site = startSite([], "static site");
const club = startSite([], "server");

async function restore(page: Page, buffer: Buffer, outcome: string): Promise<void> {
  await page.goto("/device");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Restore a backup").click();
  await (await choosing).setFiles({ name: "backup.jsonl", mimeType: "text/plain", buffer });
  await expectExplained(page, outcome);
}

/** Opens the one game on the home page, and plays a move in it. */
async function playOn(page: Page, move: string): Promise<void> {
  await page.locator(".game-card").click();
  await page.getByRole("grid").waitFor();
  await clickMove(page, move);
  await expectAnnounced(page, /^(White|Black): /);
}

test("a person and a visitor go to another browser, to a server, and back, and a second reading adds nothing", async () => {
  const tablet = await site.open("/");
  await addPerson(tablet, "Ada");
  await startOnOneScreen(tablet);
  await clickMove(tablet, "e2e4");
  await expectAnnounced(tablet, /^White: /);
  await switchTo(tablet, "Visitor");
  await tablet.goto("/learn/board?step=1");
  for (const name of ["e4", "b6", "h1"]) await square(tablet, name).click();
  await button(tablet, "Continue").waitFor();
  await tablet.goto("/");
  await startOnOneScreen(tablet);
  await tablet.goto("/device");
  const saving = tablet.waitForEvent("download");
  await button(tablet, "Save a backup").click();
  const file = await readFile(await (await saving).path());

  const phone = await site.open("/", { phone: true });
  await restore(phone, file.subarray(0, -80), "The end of this backup is missing, so nothing was changed");
  await restore(phone, Buffer.from("1. e4 *"), "This is not a backup file");
  await restore(phone, file, "2 games were added or brought up to date. 1 person was added.");
  await audit(phone);
  await restore(phone, file, "3 items were already here.");
  await phone.goto("/");
  assert.deepEqual(await phone.evaluate(() => localStorage.getItem("autrait.course.solved")), '["board/find"]');
  await playOn(phone, "d2d4");

  const guest = await club.open("/", { lan: true });
  await restore(guest, file, "2 games were added or brought up to date. 1 person was added.");
  assert.equal(await button(guest, "Save a backup").count(), 0);
  await switchTo(guest, "Ada");
  await guest.goto("/me");
  await playOn(guest, "c7c5");

  const everything = execFileSync(club.server.binary, ["export", "--everything", "--db", club.server.database]);
  await restore(tablet, everything, "1 game was added or brought up to date.");
  await switchTo(tablet, "Ada");
  await tablet.goto("/me");
  await tablet.locator(".game-card").click();
  await expectPiece(tablet, "c5", "p");
});
