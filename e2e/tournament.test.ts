// An organiser's afternoon, from the list of players to the printed standings.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible } from "./harness/accessibility";
import { tapMove } from "./harness/board";
import { addNames, boardAt, create, link, pairRound, pairsOn, pathOf, saved, scanCard, sheetsOf } from "./harness/club";
import { button, expectStatus } from "./harness/game";
import { addPerson } from "./harness/people";
import { needsServer, startSite } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite();

const twelve = "Inès Léa Tom Noé Zoé Ali Eva Max Lou Sam Mia Jules"
  .split(" ")
  .map((name, i) => `${name} ${1500 - 20 * i}`);

const inFigures = (text = "") => Number(text.replace("½", ".5"));

const tap = (page: Page, board: number, result: string) =>
  boardAt(page, board).getByRole("button", { name: result }).click();

const entered = (page: Page, board: number, result: string) =>
  boardAt(page, board)
    .and(page.locator('[data-saved="true"]'))
    .getByRole("button", { name: result, pressed: true })
    .waitFor();

test(
  "five rounds for 13 players, with a late entry, a withdrawal, a forfeit, a correction and a kill",
  needsServer,
  async () => {
    const page = await create(site, "tournament", "Open du mercredi");
    await addNames(page, twelve);
    await page.getByText("A Swiss of 5 rounds").waitFor();
    await expectAccessible(page);
    await button(page, "Go to round 1").click();

    // The points as this test counts them, and everyone who has met.
    const points = new Map<string, number>();
    const met = new Set<string>();
    const score = (name = "", gain: number) => points.set(name, (points.get(name) ?? 0) + gain);
    const pair = async (round: number, bye: boolean) => {
      await pairRound(page, round);
      const pairs = await pairsOn(page);
      if (bye) score((await page.locator(".club-list li", { hasText: "Bye" }).locator("bdi").textContent()) ?? "", 1);
      for (const names of pairs) assert.ok(!met.has(names.toSorted().join()), `${names.join(" and ")} meet again`);
      assert.equal(pairs.length, 6);
      return pairs;
    };
    const count = (pairs: string[][], keys: string) => {
      for (const [i, [white, black]] of pairs.entries()) {
        const gain = { "1": 1, "+": 1, "=": 0.5 }[keys.charAt(i)] ?? 0;
        score(white, gain);
        score(black, 1 - gain);
        if (keys[i] !== "+") met.add([white, black].map(String).toSorted().join());
      }
    };
    const type = async (pairs: string[][], keys: string) => {
      await page.keyboard.type(keys);
      count(pairs, keys);
    };

    const first = await pair(1, false);
    assert.deepEqual(first[0]?.toSorted(), ["Eva", "Inès"]);
    for (const [i, result] of ["1–0", "0–1", "½–½", "1–0", "0–1", "1–0"].entries()) await tap(page, i + 1, result);
    await expectAccessible(page);

    await link(page, "Players").click();
    await addNames(page, ["Gaspard 1450"]);
    await page.getByText("5 rounds · 13 players").waitFor();
    await link(page, "Rounds").click();
    const second = await pair(2, true);
    await button(page, "Forfeit, swap or explain board 1").click();
    await page.getByRole("button", { name: `${second[0]?.[1]} loses by forfeit` }).click();
    await boardAt(page, 1).getByText("1–F").waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("10=01");
    count(second, "+10=01");

    // Board 2 of round 1 was entered the wrong way round. Round 2 stays as it was paired.
    await page.getByRole("radio", { name: "1" }).check();
    await tap(page, 2, "1–0");
    await button(page, "Correct").click();
    await entered(page, 2, "1–0");
    count(first, "11=101");
    await page.getByRole("radio", { name: "2" }).check();
    assert.deepEqual(await pairsOn(page), second);

    // The server dies in round 3. Results go on being entered, and even a reload loses none.
    const third = await pair(3, true);
    await page.keyboard.type("0=1");
    await entered(page, 3, "1–0");
    await site.server.kill();
    await page.keyboard.type("10=");
    await page.getByText("3 results are kept on this device").waitFor();
    await page.goto("about:blank");
    await site.server.start();
    await page.goBack();
    await entered(page, 6, "½–½");
    assert.deepEqual(await pairsOn(page), third);
    count(third, "0=110=");

    await link(page, "Players").click();
    await page.getByLabel("Sort by name").check();
    assert.match((await page.locator(".club-list li").first().textContent()) ?? "", /^7Ali/);
    await button(page, "Change Tom").click();
    await button(page, "Withdraw from round 4 on").click();
    await page.getByText("Withdrawn").waitFor();
    await link(page, "Rounds").click();
    for (const round of [4, 5]) {
      const pairs = await pair(round, false);
      assert.ok(!pairs.flat().includes("Tom"));
      await type(pairs, round === 4 ? "=1001=" : "1=0110");
    }

    await button(page, "Final standings").click();
    await page.getByRole("button", { name: "Why this place" }).first().click();
    await page
      .getByRole("dialog")
      .getByText(/points/)
      .waitFor();
    await page.keyboard.press("Escape");
    await expectAccessible(page);
    await link(page, "Documents").click();
    const input = await saved(page, /TRF/);
    await link(page, /^Standings Of all/).click();
    await page.getByRole("heading", { name: "Final standings" }).waitFor();
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    assert.equal(await button(page, "Print").isVisible(), false);
    assert.equal(await sheetsOf(page), 1);
    const rows = await page.locator(".paper tbody tr").all();
    const printed = await Promise.all(rows.map((row) => row.locator("td:first-child, th, .points").allTextContents()));
    assert.deepEqual(new Map(printed.map(([, name, total]) => [name, inFigures(total)])), points);

    // The command reads the exported file, and gives the same ranks.
    const lines = execFileSync(site.server.binary, ["standings", "--json", "-"], { input, encoding: "utf8" })
      .trim()
      .split("\n");
    const ranked = lines.map((line) => JSON.parse(line) as { rank: number; name: string });
    assert.deepEqual(
      printed.map(([rank, name]) => [Number(rank), name]),
      ranked.map(({ rank, name }) => [rank, name]),
    );
  },
);

test("slips are entered in any order, by the numbers of their boards", async () => {
  const page = await create(site, "tournament", "Slips");
  await addNames(
    page,
    Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `${letter}ax`),
  );
  await button(page, "Go to round 1").click();
  await pairRound(page, 1);
  const search = page.getByLabel("Find a player or a board");
  await search.pressSequentially("12\n=1\n0");
  await search.clear();
  await entered(page, 12, "½–½");
  await entered(page, 1, "0–1");
  await page.getByLabel("Only those with no result").check();
  await tap(page, 1, "1–0");
  await page.getByText("10 results are still to come").waitFor();
  assert.equal((await pairsOn(page)).length, 11);
});

test("one tablet runs an event from a spreadsheet, mends its mistakes, and prints it", async () => {
  const page = await create(site, "tournament", "Écoles", { phone: true });
  const csv =
    "Nom;Prénom;Elo;École\r\nA;Zoé;1200;Ferry\r\nDURAND;;;Ferry\r\nB;Inès;1300;Jaurès\r\nC;Zoé;1100;Jaurès\r\nD;<b>Al;1000;Jaurès\r\n";
  await page
    .getByLabel("Open a CSV file")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(csv, "latin1") });
  await page.getByText("2 players are called Zoé").waitFor();
  await expectAccessible(page);
  await doubleTap(button(page, "Add these 5 names"), () => page.getByText("A round robin of 5 rounds").waitFor());
  assert.deepEqual(await page.locator(".club-list bdi").allTextContents(), [
    "Inès",
    "Zoé (Ferry)",
    "Zoé (Jaurès)",
    "<b>Al",
    "DURAND",
  ]);

  await link(page, "Settings").click();
  await page.getByLabel("System").selectOption("swiss");
  await page.getByLabel("Number of rounds").fill("2");
  await page.reload();
  assert.equal(await page.getByLabel("Number of rounds").inputValue(), "2");
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.getByLabel("Inès plays round 1").uncheck();
  await page.getByText("4 players are ticked").waitFor();
  await page.getByLabel("Inès plays round 1").check();
  await page.getByText("5 players are ticked").waitFor();
  await button(page, "Go to round 1").click();
  await pairRound(page, 1);
  const paired = await pairsOn(page);
  await button(page, "Why does DURAND have no game?").click();
  await page.getByText("The number of players present is odd (5)").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Give DURAND a board").click();
  await page.getByLabel("Changes places with").selectOption({ label: "Inès" });
  await page.getByText("no longer be the one that FIDE's rules give").waitFor();
  await expectAccessible(page);
  await button(page, "Swap").click();
  await boardAt(page, 1).getByText("DURAND").waitFor();
  await tap(page, 1, "1–0");
  await entered(page, 1, "1–0");
  await button(page, "Undo the round").click();
  await button(page, "Remove the pairings").click();
  await pairRound(page, 1);
  assert.deepEqual(await pairsOn(page), paired);
  for (const board of [1, 2]) await tap(page, board, "1–0");
  await entered(page, 2, "1–0");
  await expectAccessible(page);

  await link(page, "Documents").click();
  assert.match(await saved(page, /CSV/), /,Zoé \(Ferry\),1200,Ferry,/);
  assert.equal((await saved(page, /PGN/)).match(/\[Result "1-0"\]/g)?.length, 2);
  await link(page, /^Pairings by board/).click();
  const sheets = {
    boards: [".club-table", 1],
    names: [".club-table", 1],
    slips: [".slip", 1],
    scoresheets: [".paper-scoresheet", 2],
    crosstable: [".game", 1],
    prizes: [".podium", 1],
    diplomas: [".diploma", 5],
  } as const;
  for (const [sheet, [part, count]] of Object.entries(sheets)) {
    await page.getByRole("combobox", { name: "Document" }).selectOption(sheet);
    await page.locator(part).first().waitFor();
    assert.equal(await sheetsOf(page), count, sheet);
  }
  await expectAccessible(page);

  await link(page, "Back to the tournament").click();
  await button(page, "Forfeit, swap or explain board 1").click();
  await button(page, "Analyse from the scoresheet").click();
  await page
    .locator(".analysis")
    .getByText(paired[0]?.[0] ?? "")
    .first()
    .waitFor();
});

test("screens and wood mix in a round, which two arbiters, a phone and a projector follow", needsServer, async () => {
  const desk = await create(site, "tournament", "Mixed", { lan: true });
  const path = pathOf(desk);
  await addNames(desk, twelve.slice(0, 4));
  await link(desk, "Settings").click();
  await desk.getByLabel("System").selectOption("swiss");
  await desk.getByLabel("Length of a round").fill("30");
  await desk.getByRole("radio", { name: "Screens" }).check();
  await button(desk, "Invite an arbiter").click();
  const invitation = new URL((await desk.locator(".shared-link").textContent()) ?? "").hash;
  await desk.keyboard.press("Escape");
  await button(desk, "Save").click();
  await button(desk, "Go to round 1").waitFor();

  await desk.goto(`${path}/print?sheet=cards`);
  const phones = new Map<string, Page>();
  for (const name of ["Inès", "Tom"]) {
    const phone = await site.open(await scanCard(desk, path, name), { phone: true, lan: true });
    await button(phone, "Use this code").tap();
    await phone.getByText(`${name}, your board will show here`).waitFor();
    phones.set(name, phone);
  }
  await expectAccessible(desk);
  await desk.goto(`${path}?tab=rounds`);
  await pairRound(desk, 1);
  const [[whiteName = "", blackName = ""] = [], [woodWhite = "", woodBlack = ""] = []] = await pairsOn(desk);
  const [white, black] = [phones.get(whiteName), phones.get(blackName)];
  assert.ok(white && black);
  await black.getByText(`Board 1, Black, against ${whiteName}`).waitFor();
  await expectAccessible(black);
  await button(desk, "Forfeit, swap or explain board 2").click();
  await button(desk, "Play on a wooden board").click();
  await button(desk, "Start the round, with 1 game on screens").click();

  await expectStatus(white, "Your move");
  const projector = await site.open(`${path}/projector`, { lan: true });
  await projector.locator(".live-board", { hasText: "Board 1" }).waitFor();
  await projector
    .getByRole("timer")
    .getByText(/^(30:00|2\d:\d\d)$/)
    .waitFor();
  await expectAccessible(projector);
  for (const [i, move] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries()) {
    await expectStatus(i % 2 ? black : white, "Your move");
    await tapMove(i % 2 ? black : white, move);
  }
  await entered(desk, 1, "0–1");
  await link(black, "Back to the tournament").tap();
  await black.getByText("Points so far: 1").waitFor();
  await button(black, "Analyse the game").tap();
  await black.locator(".analysis").getByText("g4").first().waitFor({ state: "attached" });

  const helper = await site.open(path, { lan: true });
  await helper.getByLabel("Find your board").selectOption({ label: woodBlack });
  await helper.getByText(`Board 2, Black, against ${woodWhite}`).waitFor();
  assert.equal(await helper.getByRole("button", { name: "1–0" }).count(), 0);
  assert.equal(await helper.getByText("Lost your access?").count(), 0);
  await helper.goto(path + invitation);
  await helper.getByLabel("First name").fill("Gaspard");
  await button(helper, "Add").click();
  await button(helper, "Accept").click();
  await tap(helper, 2, "½–½");
  await entered(desk, 2, "½–½");
  await projector.getByRole("heading", { name: "Standings after round 1" }).waitFor();

  // The organiser has lost their browser, and gets back in from the host machine.
  const host = await site.open("/club");
  await addPerson(host, "Odile again");
  await link(host, /^Mixed/).click();
  await host.getByText("Lost your access?").click();
  await button(host, "Take over as Odile again").click();
  await link(host, "Settings").click();
  await button(host, "Delete the tournament").click();
  await button(host, "Delete everything").click();
  await projector.getByText("There is no such tournament").waitFor();
});
