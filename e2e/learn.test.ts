import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { clickMove, expectPiece, keySquare, square, tapMove } from "./harness/board";
import { button, Game } from "./harness/game";
import { expectInView } from "./harness/layout";
import { startSite } from "./harness/site";

const site = startSite();

const question = (page: Page, text: string | RegExp) => page.locator(".question").getByText(text).waitFor();
const reply = (page: Page, text: string | RegExp) => page.locator(".reply").getByText(text).waitFor();
const next = (page: Page, text: string | RegExp) => page.locator(".next-step", { hasText: text });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

/** Gives the page a voice of its own and one of another host, and notes what each is asked to say. */
const withVoices = (page: Page) =>
  page.addInitScript(`
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "fr-FR", localService: false }, { lang: "fr-FR", localService: true }];
    speechSynthesis.speak = ({ text, voice }) => said.push(voice.localService ? text : "sent away");`);

const expectSaid = (page: Page, words: string) =>
  page.waitForFunction((part) => (window as unknown as { said: string[] }).said.join().includes(part), words);

test("a child who cannot read is led to the rook, is spoken to, and earns stars", async () => {
  const page = await site.open("/learn", { language: "fr", phone: true, prepare: withVoices });
  await expectInView(next(page, "La tour"));
  await expectAccessible(page);
  await next(page, "La tour").tap();
  await button(page, "À toi de jouer").tap();
  await page.getByRole("gridcell", { name: "e7, étoile" }).waitFor();
  await tapMove(page, "e2f3");
  await reply(page, "La tour va tout droit");
  await button(page, "Un indice").tap();
  await expectSaid(page, "Un indice");
  await tapMove(page, "e2e7");
  await page.getByRole("img", { name: "3 étoiles sur 3" }).waitFor();
  await expectInView(page.getByRole("grid"), page.locator(".reply"));
  await expectAccessible(page);
  await expectSaid(page, "le plus court");
  assert.match(
    await page.evaluate<string>("said.join(' | ')"),
    /^Voici la tour.*\| Touche la tour.*\| La tour va tout droit/,
  );
  await page.goto("/learn");
  await next(page, /en cours.*La tour/).waitFor();
});

test("a screen reader is given each screen's heading, the piece in hand and the position, and keeps the focus", async () => {
  const page = await site.open("/");
  await link(page, /^Learn$/).press("Enter");
  await page.locator("h1:focus", { hasText: "Learn" }).waitFor();
  await page.goto("/learn/first-knight?step=2");
  await keySquare(page, "g1");
  await expectAnnounced(page, "In hand: white knight. It can go to e2, f3, h3.");
  await page.goto("/learn/fork?step=1");
  await keySquare(page, "d5");
  await keySquare(page, "f6");
  await button(page, "Take it back").press("Enter");
  await page.locator("[data-keeps-focus]:focus").waitFor();
  await page.keyboard.press("p");
  await expectAnnounced(page, (await page.locator(".exercise-words p").textContent()) ?? "");
});

test("a little game is played against the computer, or by two", async () => {
  const page = await site.open("/learn/mini-games?step=6");
  await clickMove(page, "e2e4");
  await reply(page, "Your turn!");
  await button(page, "Start again").click();
  await button(page, "Play with someone").click();
  await reply(page, "White's turn");
  await clickMove(page, "e2e4");
  await reply(page, "Black's turn");
  await clickMove(page, "d7d5");
  await expectPiece(page, "d5", "p");
});

test("a wrong tactic is refuted on the board, and a lesson leads to its puzzles", async () => {
  const page = await site.open("/learn/fork?step=1");
  await clickMove(page, "d5f6");
  await reply(page, "This allows gxf6");
  await expectPiece(page, "f6", "p");
  await button(page, "Take it back").click();
  for (const [fork, capture] of [
    ["d5e7", "e7c8"],
    ["d4d5", ""],
    ["d1d8", "d8a5"],
  ] as const) {
    await square(page, fork.slice(0, 2)).and(page.locator("[data-liftable]")).waitFor();
    await clickMove(page, fork);
    await square(page, fork.slice(2)).and(page.locator("[data-liftable]")).waitFor();
    await clickMove(page, capture || ((await square(page, "c6").getAttribute("data-piece")) ? "d5c6" : "d5e6"));
    await button(page, "Continue").click();
  }
  await next(page, /Practise.*Fork/).click();
  await question(page, "Find the best move");
  await button(page, "Hint").click();
  await reply(page, /Look|There is|enemy piece|pin|pawn/);
});

test("an ending counts the moves to mate, and explains stalemate", async () => {
  const page = await site.open("/learn/lone-queen?step=1");
  await keySquare(page, "g1");
  await keySquare(page, "g6");
  await expectAnnounced(page, /Stalemate/);
  await keySquare(page, "g6");
  await expectPiece(page, "g1", "Q");
  await clickMove(page, "g1g2");
  await reply(page, "There was mate in 1; after your move, it takes 2");
});

const csv = `Club puzzles
PuzzleId;FEN;Moves
1;7k/5ppp/8/8/8/8/8/R1Q1K3 b - - 0 1;h8g8 a1a8
2;nonsense;e2e4 e7e5
3;2r4k/5pp1/7p/3N4/8/7P/5PPK/8 b - - 0 1;h8g8 d5e7 g8h7 e7c8
`;

async function loadPuzzles(page: Page): Promise<void> {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await page.getByText("club.csv · 2 exercises").waitFor();
}

test("a teacher's file is solved: any mate counts, hints come in steps, and a reload keeps a failure", async () => {
  const page = await site.open("/learn/puzzles");
  await loadPuzzles(page);
  await page.getByText(/^Line 4: /).waitFor();
  await expectAccessible(page);
  await link(page, "Solve them").click();
  await question(page, "White to play");
  await clickMove(page, "c1c8");
  await button(page, "Continue").click();

  await expectPiece(page, "d5", "N");
  for (const hint of ["Look for a fork", "Move the knight on d5", "The move is knight e7"]) {
    await button(page, "Hint").click();
    await reply(page, hint);
  }
  await expectAccessible(page);
  await page.reload();
  await clickMove(page, "d5e7");
  await square(page, "e7").and(page.locator("[data-liftable]")).waitFor();
  await clickMove(page, "e7c8");
  await reply(page, /forks the rook on c8 and the king on g8/);
  await page.goto("/learn/puzzles");
  await page.getByText("1 of 2 solved at the first try").waitFor();
});

test("the day's set goes on where it was left", async () => {
  const page = await site.open("/learn/puzzles/daily", { language: "fr", phone: true });
  await page.getByText("1 / 6").waitFor();
  await button(page, "Un indice").tap();
  await page.locator(".reply").waitFor();
  await expectInView(page.getByRole("grid"), page.locator(".question"), page.locator(".reply"));
  await page.goto("/learn");
  await link(page, /Les exercices du jour.*1 sur 6/).tap();
  await page.getByText("2 / 6").waitFor();
});

test("after a game, one tries one's own blunder again, and it joins one's puzzles", async () => {
  const game = await Game.create(site);
  await game.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  const page = await game.open("black");
  await link(page, "My mistakes").click();
  await question(page, "You played 3...Nf6 here");
  await clickMove(page, "g8f6");
  await reply(page, /the move of the game.*mate in one: Qxf7#/);
  await link(page, "Back to the game").click();
  await link(page, "Review").click();
  await page.locator(".review-tally").waitFor();
  await link(page, "My mistakes").click();
  await question(page, "You played 3...Nf6 here");
  await page.goto("/learn");
  await next(page, "My mistakes").click();
  await question(page, "You played 3...Nf6 here");
  await clickMove(page, "d8e7");
  await reply(page, "stops the mate");
  await page.goto("/learn");
  await link(page, "My mistakes").click();
  await page.getByRole("main").getByText("There is nothing to put right").waitFor();
});

async function printedPages(page: Page): Promise<number> {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

test("a worksheet takes one A4 page, and its answers another", async () => {
  const page = await site.open("/learn/worksheet", { language: "fr" });
  await page.locator(".handout figure").nth(11).waitFor();
  await expectAccessible(page);
  assert.equal(await printedPages(page), 2);
  await page.getByLabel("Sujet").selectOption("lesson:hanging");
  await page.getByRole("heading", { name: "Corrigé : Les pièces en prise" }).waitFor();
  assert.equal(await printedPages(page), 2);

  await page.getByLabel("Sujet").selectOption("positions");
  await page.getByLabel("Une FEN").fill("6k1/5ppp/8/8/8/8/8/R1Q1K3 w - - 0 1\n\n8/8 w");
  await page.getByText(/Ligne 3/).waitFor();
  await page.getByLabel("Une FEN").fill("6k1/5ppp/8/8/8/8/8/R1Q1K3 w - - 0 1\n");
  await page.locator(".handout-answers li", { hasText: "Ta8#" }).filter({ hasText: "Dc8#" }).waitFor();
});
