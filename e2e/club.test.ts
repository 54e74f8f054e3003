// A server that a club shares: seats handed out by QR code, watching, exporting, and a player who leaves.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible } from "./harness/accessibility";
import { clickMove, expectPiece, tapMove } from "./harness/board";
import { button, expectExplained, expectStatus, Game } from "./harness/game";
import { expectInView } from "./harness/layout";
import { needsServer, startSite } from "./harness/site";

const site = startSite(["--public-url", "http://club.test", "--listing", "everyone", "--absence-limit", "1s"]);

/** The part of the link on show that a phone's camera would open on the test's server. */
async function scan(page: Page, side: "White" | "Black"): Promise<string> {
  await page
    .getByRole("img", { name: `QR code of the invitation to play ${side}` })
    .locator("path")
    .waitFor();
  const link = new URL(await page.getByLabel(`${side}'s link`).inputValue());
  assert.equal(link.origin, "http://club.test");
  return link.pathname + link.hash;
}

test(
  "an organiser seats two phones, watches them, sets up the next game, and anyone exports",
  needsServer,
  async () => {
    const organiser = await site.open("/", { lan: true });
    await organiser.getByRole("button", { name: "Invite a friend" }).click();
    await organiser.getByLabel("for two other people").check();
    await organiser.getByLabel("White's name").fill("Board 1");
    await organiser.getByLabel("Black's name").fill("Guest");
    await organiser.getByRole("radio", { name: "Tournament" }).check();
    await button(organiser, "Create the invitation").click();
    const [whiteLink, blackLink] = [await scan(organiser, "White"), await scan(organiser, "Black")];
    await expectAccessible(organiser);
    await organiser.goto(whiteLink);
    await expectStatus(organiser, "This link is for someone else");
    await organiser.getByRole("link", { name: "Back to the game" }).click();

    const white = await site.open(whiteLink, { phone: true, lan: true });
    await button(white, "Join the game").tap();
    await expectStatus(white, "Waiting for an opponent");
    assert.equal(new URL(white.url()).hash, "");
    await organiser.reload();
    assert.equal(await scan(organiser, "Black"), blackLink);
    assert.equal(await organiser.getByLabel("White's link").count(), 0);
    await expectStatus(await site.open(whiteLink), "This seat is no longer free");

    const black = await site.open(blackLink, { phone: true, lan: true });
    await expectStatus(black, "Board 1");
    await button(black, "Join the game").tap();
    await expectStatus(organiser, "Board 1 against Guest");
    await expectStatus(white, "Your move");
    await expectStatus(organiser, "White to move");
    // The organiser's screen touches nothing: White is not bound to this knight.
    await clickMove(organiser, "g1f3");
    await tapMove(white, "d2d4");
    await expectPiece(organiser, "d4", "P");

    await organiser.getByRole("link", { name: "Next game" }).click();
    await button(organiser, "Create the invitation").click();
    await scan(organiser, "White");
    await organiser.getByText("Tournament · No clock").waitFor();
    await button(organiser, "Abort the game").click();
    await button(organiser, "Yes, abort it").click();
    await expectExplained(organiser, /aborted/i);

    const visitor = await site.open("/", { phone: true, lan: true });
    const card = visitor.getByRole("link", { name: /Tournament.*Black to move/ });
    await card.waitFor();
    await expectAccessible(visitor);
    const downloading = visitor.waitForEvent("download");
    await visitor.getByRole("button", { name: "Export all games" }).tap();
    assert.match(await readFile(await (await downloading).path(), "utf8"), /1\. d4/);
    await card.tap();
    await expectPiece(visitor, "d4", "P");
  },
);

test(
  "the club's screen follows every game, and keeps a finished one in view with its result and reason",
  needsServer,
  async () => {
    const game = await Game.create(site, { side: "both", clock: "90+0", name: "Board 7" });
    await game.play("f3 e5");
    const page = await site.open("/", { lan: true });
    await page.getByRole("link", { name: "Watch all games" }).click();
    const board = page.locator(".live-board", { hasText: "Board 7" });
    await board.getByRole("timer", { name: "White's clock" }).and(page.locator('[data-running="true"]')).waitFor();
    await game.play("g4");
    await board.getByText("Black to move").waitFor();
    await game.play("Qh4");
    await board.getByText("0–1").waitFor();
    await board.getByText("Checkmate").waitFor();
    await expectInView(board);
    await expectAccessible(page);
  },
);

test("a player carries on from another device", needsServer, async () => {
  const game = await Game.create(site);
  const first = await game.open("white", { lan: true });
  await button(first, "Options and sharing").click();
  await first.getByText("Play this seat on another device").click();
  await expectAccessible(first);
  // Copying must work where navigator.clipboard is missing.
  await first.evaluate(() => addEventListener("copy", () => (document.body.dataset.copied = String(getSelection()))));
  await button(first, "Copy the link").click();
  const link = new URL((await first.locator("body[data-copied]").getAttribute("data-copied")) ?? "");
  const second = await site.open(link.pathname + link.hash, { phone: true, lan: true });
  await tapMove(second, "e2e4");
  await expectPiece(first, "e4", "P");
});

test("a player whose opponent has left can claim the forfeit", needsServer, async () => {
  const game = await Game.create(site);
  await game.play("e4 e5 Nf3");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await black.close();
  await white.getByText("offline", { exact: true }).waitFor();
  await button(white, "Claim the forfeit").click();
  await expectExplained(white, "1–0");
});
