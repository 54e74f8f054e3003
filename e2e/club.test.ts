// A server that a club shares: seats handed out by QR code, watching, exporting, and a player who leaves.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { expectPiece, tapMove } from "./harness/board";
import { button, expectExplained, expectStatus, Game } from "./harness/game";
import { startSite } from "./harness/site";

const site = startSite(["--public-url", "http://club.test", "--listing", "everyone", "--absence-limit", "1s"]);

test("an organiser sets a game up for two phones, then finds it in the list and exports it", async () => {
  const organiser = await site.open("/", { lan: true });
  await organiser.getByRole("button", { name: "Invite a friend" }).click();
  await organiser.getByRole("radio", { name: "Tournament" }).check();
  await button(organiser, "Create the invitation").click();
  await organiser.getByRole("img", { name: "QR code of the invitation" }).locator("path").waitFor();
  const invitation = new URL(await organiser.getByLabel("Invitation link").inputValue());
  assert.equal(invitation.origin, "http://club.test");

  await button(organiser, "Options and sharing").click();
  await organiser.getByText("Play this seat on another device").click();
  await expectAccessible(organiser);
  // Copying must work where navigator.clipboard is missing.
  const copying = organiser.evaluate(
    () => new Promise<string>((resolve) => addEventListener("copy", () => resolve(String(getSelection())))),
  );
  await organiser.getByRole("dialog").getByRole("button", { name: "Copy the link", exact: true }).click();
  const handOver = new URL(await copying);

  const white = await site.open(handOver.pathname + handOver.hash, { phone: true, lan: true });
  await expectStatus(white, "Waiting for an opponent");
  assert.equal(new URL(white.url()).hash, "");
  const black = await site.open(invitation.pathname + invitation.hash, { phone: true, lan: true });
  await button(black, "Join the game").tap();
  await expectStatus(white, "Your move");
  await tapMove(white, "d2d4");
  await expectStatus(black, "Your move");

  const visitor = await site.open("/", { phone: true, lan: true });
  const card = visitor.getByRole("link", { name: /Tournament.*Black to move/ });
  await card.waitFor();
  await expectAccessible(visitor);
  const downloading = visitor.waitForEvent("download");
  await visitor.getByRole("link", { name: "Export all games" }).tap();
  assert.match(await readFile(await (await downloading).path(), "utf8"), /1\. d4/);
  await card.tap();
  await expectPiece(visitor, "d4", "P");
});

test("a player whose opponent has left can claim the forfeit", async () => {
  const game = await Game.create(site);
  await game.play("e4 e5 Nf3");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await black.close();
  await white.getByText("offline", { exact: true }).waitFor();
  await button(white, "Claim the forfeit").click();
  await expectExplained(white, "1–0");
});
