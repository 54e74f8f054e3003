import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { expectCurrent, expectSaved, openText } from "./harness/analysis";
import { clickMove, expectPiece, tapMove } from "./harness/board";
import { onSite } from "./harness/files";
import { button, expectExplained, startOnOneScreen } from "./harness/game";
import { addPerson } from "./harness/people";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

const game = (white: string, black: string, moves: string) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;

const najdorf =
  "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 e5 7. Nb3 Be6 8. f3 Be7 9. Qd2 O-O 10. O-O-O Nbd7 " +
  "11. g4 b5 12. g5 b4 13. Ne2 1-0";
const najdorfAtMove12 = "r2q1rk1/3nbppp/p2pbn2/1p2p1P1/4P3/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 12";

const manyGames = (count: number) =>
  Array.from({ length: count }, (_, i) => game(`Player ${i}`, "X", "1. d4 d5 2. c4 1/2-1/2")).join("");

function choose(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  return page.locator("input[type=file][multiple]").setInputFiles(chosen);
}

/** Drops a real file or folder, which a page's own events cannot carry. */
async function drop(page: Page, path: string): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

const expectCount = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).waitFor();

test("files are imported together, and a bad game and a wrong encoding are put right", async () => {
  const page = await site.open("/study", { language: "fr", phone: true });
  await button(page, "Importer des fichiers").waitFor();
  await expectAccessible(page);
  await choose(page, {
    "club.pgn": game("Hélène", "Léo", "1. e4 c5 1-0") + game("Noé", "Zoé", "1. d4 d5 2. Fb5 0-1"),
    "copie.pgn.gz": gzipSync(game("Hélène", "Léo", "1.e4 c5 1-0")),
    "russe.pgn": Buffer.from(game("\xca\xe0\xf0\xef\xee\xe2", "X", "1. e4 e5 *"), "latin1"),
    "notes.pdf": "%PDF-1.4",
  });
  await page.getByText("2 parties ajoutées. 1 y était déjà. 1 n’a pas pu être lue.").first().waitFor();
  await page.getByText(/notes\.pdf.*PDF/).waitFor();
  await expectCount(page, "2 parties");
  await expectAccessible(page);
  await button(page, "Corriger").tap();
  await expectExplained(page, /Fb5 est illégal.*e2/);
  await page.goBack();

  await page.getByText("choisissez la bonne lecture").tap();
  await page.getByRole("button", { name: /Карпов/ }).tap();
  await page.getByRole("link", { name: /Карпов/ }).waitFor();
  await page.reload();
  await expectCount(page, "2 parties");
  await button(page, "Position").tap();
  await tapMove(page, "e2e4");
  await page.getByRole("table").getByRole("button", { name: "c5" }).tap();
  await expectCount(page, "1 partie");
  await page.locator(".position-name").getByText("Défense sicilienne").waitFor();
  await tapMove(page, "e4e6");
  await expectExplained(page, /pion/);
  await expectAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a search is paged, kept through Back and reload, followed on the board, exported and deleted", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "autrait-"));
  t.after(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "old"));
  await writeFile(join(folder, "old", "many.PGN"), manyGames(500));
  await writeFile(join(folder, "masters.pgn"), game("Vachier Lagrave, M", "Anand, V", najdorf));
  await writeFile(join(folder, "readme.txt"), "Not games.");
  const page = await site.open("/study");
  await button(page, "Import a folder").waitFor();
  await page.locator("input[webkitdirectory]").setInputFiles(join(folder, "old"));
  await expectCount(page, "500 games");
  await drop(page, folder);
  await page.getByText("1 game added. 500 were already there.").first().waitFor();
  await expectCount(page, "501 games");

  await clickMove(page, "d2d4");
  await expectCount(page, "500 games");
  const listed = new Set<string>();
  for (let first = 1; first < 500; first += 20) {
    await page.getByText(`${first}–${first + 19} of 500`).waitFor();
    for (const players of await page.locator(".found-players").allInnerTexts()) listed.add(players);
    if (first < 481) await button(page, "Next page").press("Enter");
  }
  assert.equal(listed.size, 500);
  await page.getByRole("link", { name: /Player 498/ }).click();
  await expectCurrent(page, "1. d4");
  await button(page, "Next game").click();
  await page.getByRole("heading", { name: "Player 499 – X" }).waitFor();
  await page.getByRole("link", { name: "Game 500 of 500 found" }).waitFor();
  await button(page, "Tree").click();
  await page
    .getByRole("row", { name: /d5 500/ })
    .getByRole("button")
    .click();
  await expectPiece(page, "d5", "p");
  await expectAccessible(page);
  await page.goBack();
  await page.getByText("481–500 of 500").waitFor();
  await page.reload();
  await page.getByText("481–500 of 500").waitFor();
  await expectPiece(page, "d4", "P");

  const saving = page.waitForEvent("download");
  await button(page, "Export these 500 games").click();
  assert.equal((await readFile(await (await saving).path(), "utf8")).split("[Event ").length, 501);
  await button(page, "Clear the search").click();
  for (const words of ["Vachier-Lagrave", "Anand – Vachier", "B90", "sicilienne", najdorfAtMove12]) {
    await page.getByRole("searchbox").fill("nobody");
    await expectCount(page, "No game matches");
    await page.getByRole("searchbox").fill(words);
    await expectCount(page, "1 game");
  }
  await page.getByRole("link", { name: /Vachier/ }).click();
  await expectCurrent(page, "12. g5");
  await page.goBack();

  await button(page, "Clear the search").click();
  await button(page, "Filters").click();
  await page.getByLabel("From", { exact: true }).fill("03/04/2018");
  await expectExplained(page, "Begin with the year");
  await page.getByLabel("From", { exact: true }).fill("");
  await page.getByLabel("Imported from").selectOption("many.PGN");
  await button(page, "Delete these 500 games").click();
  await button(page, "Delete").click();
  await page.getByText("500 games deleted.").waitFor();
  await button(page, "Clear the search").click();
  await expectCount(page, "1 game");
  await expectAccessible(page);
});

test("a visitor's game is found by its position, and goes to the person that they become", async () => {
  const page = await openText(site, '[White "Ada"]\n1. c4 e6 2. Nf3 Nf6 3. d4 *');
  await expectSaved(page);
  await page.getByRole("link", { name: "Study" }).click();
  await addPerson(page, "Ada");
  await page.getByRole("searchbox").fill("1. d4 Nf6 2. c4 e6 3. Nf3");
  await page.getByRole("radio", { name: "My games" }).check();
  await page.getByText("No game goes on from this position.").waitFor();
  await page.getByRole("button", { name: /Delete “Ada/ }).click();
  await button(page, "Delete").click();
  await page.getByText("The games that you analyse are kept here.").waitFor();
});

test("a game that has been played is named, and is among one's own", async () => {
  const page = await site.open("/");
  await addPerson(page, "Ada");
  await startOnOneScreen(page);
  for (const move of ["f2f3", "e7e5", "g2g4", "d8h4"]) {
    await clickMove(page, move);
    await expectAnnounced(page, new RegExp(`: .*${move.slice(2)}`));
  }
  await page.getByText("A00 Barnes Opening: Fool's Mate").waitFor();
  await page.goto("/study?own=1&words=fool");
  await button(page, "Export this game").waitFor();
  assert.equal(await page.getByRole("button", { name: /Delete/ }).count(), 0);
  await page.getByRole("link", { name: /Played here/ }).click();
  await page.locator(".movetext").getByText("Qh4#").waitFor();
});

test("an import that loses the network is resumed", needsServer, async () => {
  const page = await site.open("/study");
  await button(page, "Import files").waitFor();
  await page.route("**/api/collection/import*", (route) => route.abort(), { times: 1 });
  await choose(page, { "a.pgn": manyGames(30) });
  await button(page, "Resume the import").click();
  await expectCount(page, "30 games");
});

const inOneThread = { skip: !onSite && "only the static site's service has a single thread" };

test("a move is not held up by an import that has nothing to write", inOneThread, async () => {
  const page = await site.open("/");
  await startOnOneScreen(page);
  await page.getByRole("link", { name: "Study" }).click();
  await button(page, "Import files").waitFor();
  const copies = gzipSync(game("A", "B", najdorf).repeat(10_000));
  await choose(page, { "copies.pgn.gz": Buffer.concat(Array.from({ length: 300 }, () => copies)) });
  await page.getByText("were already there").waitFor();
  await page.goBack();
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /e4/);
  await page.goForward();
  await button(page, "Stop").click();
  await page.getByRole("heading", { name: "Import interrupted" }).waitFor();
});
