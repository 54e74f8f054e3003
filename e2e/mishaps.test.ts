// What people really do in a game: tap twice, go Back, reload, lose the network, and hold a small phone.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible } from "./harness/accessibility";
import { clickMove, dragMove, expectPiece, square, tapMove } from "./harness/board";
import { onSite } from "./harness/files";
import { button, expectExplained, expectStatus, Game } from "./harness/game";
import { expectInView } from "./harness/layout";
import { needsServer, startSite } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite(["--absence-limit", "1s", "--listing", "nobody"]);

const pressed = { rules: "tournament", clock: "90+0", manual_press: true } as const;
const clockOf = (page: Page, side: string) => page.locator(`[data-side="${side}"] [data-running="true"]`);

test("a double tap on a square, the clock, Pause or Take back counts once", async () => {
  const game = await Game.create(site, { side: "both", clock: "90+0", touch_move: true });
  await game.play("e4 d5");
  const page = await game.open("white", { phone: true });
  await square(page, "e4").tap();
  await doubleTap(square(page, "d5"), () => expectStatus(page, "Black to move"));
  await tapMove(page, "g8f6");
  await expectStatus(page, "White to move");
  await doubleTap(button(page, "Take back"), () => expectStatus(page, "Black to move"));
  await doubleTap(button(page, "Pause"), () => button(page, "Accept").or(button(page, "Resume the game")).waitFor());
  await page.reload();
  await page.getByRole("grid").waitFor();
  const { moves, touched, paused, pause_offer: offer } = await game.state();
  assert.deepEqual([moves.length, touched, paused || offer !== null], [3, [], true]);
});

test("the actions keep their place, and aborting is confirmed", async () => {
  const game = await Game.create(site, pressed);
  const page = await game.open("white", { phone: true });
  const abort = button(page, "Abort the game");
  const place = await abort.boundingBox();
  await tapMove(page, "e2e4");
  await button(page, "Press the clock").waitFor();
  assert.deepEqual(await abort.boundingBox(), place);
  await doubleTap(abort, () => page.getByRole("dialog").waitFor());
  await expectAccessible(page);
  await button(page, "Keep the game").tap();
  await button(page, "Press the clock").tap();
  await clockOf(page, "black").waitFor();
});

test("Space presses the clock after a button was clicked, and the screen says so", async () => {
  const page = await (await Game.create(site, pressed)).open("white");
  await button(page, "Flip the board").click();
  await dragMove(page, "e2e4");
  const key = button(page, "Press the clock").getByText("Space");
  await key.waitFor({ state: onSite ? "attached" : "visible" }); // A touch screen names no key.
  await page.keyboard.press("Space");
  await clockOf(page, "black").waitFor();
  assert.equal(await page.locator(".board").getAttribute("data-orientation"), "black");
  await page.keyboard.press("Shift+F");
  await page.locator('.board[data-orientation="white"]').waitFor();
});

for (const size of [
  { width: 390, height: 720 },
  { width: 360, height: 600 },
  { width: 768, height: 1024 },
]) {
  test(`clocks, an offer and the result stay in view at ${size.width} by ${size.height}`, async () => {
    const game = await Game.create(site, { clock: "90+30" });
    await game.play("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3");
    const [white, black] = await Promise.all([game.open("white"), game.open("black", { language: "fr", phone: true })]);
    await black.setViewportSize(size);
    await black.locator(".move-entry").scrollIntoViewIfNeeded();
    const essentials = [black.getByRole("grid"), ...(await black.getByRole("timer").all())];
    await button(white, "Draw").click();
    await button(white, "Offer a draw").click();
    await button(black, "Accepter").waitFor();
    await expectInView(...essentials, black.locator(".prompt"), black.locator(".actions"));
    await button(black, "Accepter").tap();
    await black.locator(".ruling-title").waitFor();
    await expectInView(...essentials, black.locator(".ruling-title"), black.locator(".game-buttons"));
    const rows = await black
      .locator(".game-buttons .button:visible")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    assert.equal(new Set(rows).size, 1);
  });
}

test("three taps on Take back with the server down take back one move", needsServer, async () => {
  const game = await Game.create(site, { side: "both" });
  await game.play("e4 e5 Nf3 Nc6 Bb5 a6");
  const page = await game.open("white");
  await site.server.kill();
  try {
    for (let taps = 0; taps < 3; taps++) await button(page, "Take back").click();
  } finally {
    await site.server.start();
  }
  await expectPiece(page, "a7", "p");
  await clickMove(page, "g8f6");
  await expectPiece(page, "f6", "n");
  await expectStatus(page, "White to move");
  assert.equal((await game.state()).moves.length, 6);
});

test("a flag that falls before the first move is listed with its result, and has a PGN in the page's language", async () => {
  const page = await (await Game.create(site, { rules: "tournament", clock: "1s+0" })).open("white");
  await expectExplained(page, "0–1");
  await button(page, "Français").click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: /PGN/ }).click();
  assert.match(await readFile(await (await downloading).path(), "utf8"), /\[Result "0-1"\][^]*Blancs/);
  await page.goto("/");
  await page.locator(".game-card", { hasText: "0–1" }).waitFor();
});

test("a rematch offer can be withdrawn, and its acceptance is told on any screen", async () => {
  const game = await Game.create(site, { clock: "90+0" });
  await game.play("f3 e5 g4 Qh4");
  const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
  await button(black, "Rematch").click();
  await button(white, "Accept").waitFor();
  await button(black, "Withdraw the offer").click();
  await button(white, "Accept").waitFor({ state: "detached" });

  await button(black, "Rematch").click();
  await button(black, "Withdraw the offer").waitFor();
  await black.getByRole("link", { name: "Review" }).click();
  await button(white, "Accept").click();
  await black.getByText("Your rematch has begun.").waitFor();
  await black.getByRole("link", { name: "Go to the game" }).click();
  await expectStatus(black, "Your move");
  assert.equal(await black.locator(".banner").count(), 0);
});

test("someone who leaves their invitation waiting is told when it is accepted", needsServer, async () => {
  const host = await site.open("/?new=friend");
  await button(host, "Create the invitation").click();
  const link = new URL(await host.getByLabel("Invitation link").inputValue());
  await host.getByRole("link", { name: "Learn", exact: true }).click();
  await button(await site.open(link.pathname + link.hash), "Join the game").click();
  await host.getByText("Your opponent is here").waitFor();
  await expectAccessible(host);
  await host.getByRole("link", { name: "Go to the game" }).click();
  await expectStatus(host, "Your move");
});

for (const [way, outcome] of [
  ["Restart the clocks", "Your move"],
  ["Claim the forfeit", "1–0"],
] as const) {
  test(`a pause whose other player has left ends with "${way}"`, needsServer, async () => {
    const game = await Game.create(site, { clock: "90+30" });
    await game.play("e4 e5");
    const [white, black] = await Promise.all([game.open("white"), game.open("black")]);
    await button(white, "Pause").click();
    await button(black, "Accept").click();
    await expectStatus(white, "Game paused");
    await black.close();
    await button(white, way).click();
    await white.getByText(outcome).first().waitFor();
  });
}

test("the form says what is missing or wrong, and reads a clock as it is typed", async () => {
  const page = await site.open("/?new=here");
  await page.getByText("Starting position and names").click();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByText("Starting position and names").click();
  await button(page, "Start the game").click();
  await expectExplained(page, "starting position is empty");

  await page.reload();
  await page.getByRole("radio", { name: "Other…" }).check();
  for (const [typed, fault] of [
    ["", "Type a time control"],
    ["0+0", /time/],
  ] as const) {
    await page.getByLabel("Your time control").fill(typed);
    await page.getByRole("dialog").locator(".explanation").waitFor({ state: "detached" });
    await button(page, "Start the game").click();
    await page.getByRole("dialog").locator(".explanation", { hasText: fault }).waitFor();
  }
  await page.getByLabel("Your time control").fill("1h");
  await button(page, "Start the game").click();
  await page.locator('[data-side="black"] time', { hasText: "1:00:00" }).waitFor();
});

test("a name typed for one game is not given to the next", async () => {
  const page = await site.open("/?new=here");
  await page.getByText("Starting position and names").click();
  await page.getByLabel("White's name").fill("Inès");
  await page.getByLabel("Black's name").fill("Léo");
  await button(page, "Start the game").click();
  await expectStatus(page, "Inès against Léo");
  await page.goto("/?new=here");
  await button(page, "Start the game").click();
  await expectStatus(page, "White against Black");
});

test("on one screen, a draw is offered by the side that says so, and not before both have moved", async () => {
  const game = await Game.create(site, { side: "both" });
  await game.play("e4");
  const page = await game.open("white");
  await expectStatus(page, "Black to move");
  assert.equal(await button(page, "Draw").getAttribute("aria-disabled"), "true");
  await game.play("e5");
  await button(page, "Draw").click();
  await button(page, "White offers a draw").click();
  await page.locator(".prompt", { hasText: "White offers a draw." }).waitFor();
});

test("a penalty outlasts a reload, and it and a refusal follow the language", async () => {
  const page = await (await Game.create(site, { rules: "tournament", clock: "90+0" })).open("white");
  await dragMove(page, "g1g3");
  await expectExplained(page, "7.5.5");
  await page.reload();
  await expectExplained(page, /illegal.*7\.5\.5/);
  await button(page, "Français").click();
  await expectExplained(page, /illégal.*7\.5\.5/);

  const friendly = await (await Game.create(site)).open("white");
  await dragMove(friendly, "f1c4");
  await expectExplained(friendly, /pawn on e2/);
  await button(friendly, "Français").click();
  await expectExplained(friendly, /pion en e2/);
});

test("a ruling of the online regulations is not credited to the Laws", async () => {
  const game = await Game.create(site, { rules: "online" });
  await game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  await expectExplained(await game.open("white"), "FIDE online regulations, article 5.4");
});

test("an organiser who may not list every game keeps a rematch on their wall", needsServer, async () => {
  const organiser = await site.open("/?new=friend", { lan: true });
  await organiser.getByLabel("for two other people").check();
  await organiser.getByLabel("White's name").fill("Inès");
  await button(organiser, "Create the invitation").click();
  const seat = async (side: string) => {
    const link = new URL(await organiser.getByLabel(`${side}'s link`).inputValue());
    const page = await site.open(link.pathname + link.hash);
    await button(page, "Join the game").click();
    return page;
  };
  const [white, black] = [await seat("White"), await seat("Black")];
  await organiser.getByRole("link", { name: "All games" }).click();
  await expectStatus(white, "Your move");
  await clickMove(white, "e2e4");
  await expectStatus(black, "Your move");
  await clickMove(black, "e7e5");
  await button(white, "Resign").click();
  await white.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await button(white, "Rematch").click();
  await button(black, "Accept").click();
  await organiser.locator(".live-board", { hasText: /Inès.*White.*White to move/ }).waitFor();
});
