import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { expectAccessible, expectAnnounced } from "./harness/accessibility";
import { clickMove, dragMove, expectPiece, keySquare, square, tabTo, tapMove } from "./harness/board";
import { onSite } from "./harness/files";
import { button, Game } from "./harness/game";
import { expectInView } from "./harness/layout";
import { doubleTap } from "./harness/taps";
import { needsServer, startSite } from "./harness/site";

const site = startSite();

const question = (page: Page, text: string | RegExp) => page.locator(".question").getByText(text).waitFor();
const reply = (page: Page, text: string | RegExp) => page.locator(".reply").getByText(text).waitFor();

test("a child finishes the first lesson in French on a phone, and the browser remembers", async () => {
  const page = await site.open("/", { language: "fr", phone: true, lan: true });
  const tapAll = async (names: string) => {
    for (const name of names.split(" ")) await square(page, name).tap();
  };
  await expectInView(page.getByRole("navigation"), page.locator(".person-button"), page.locator(".home-choices"));
  for (const name of [/^Apprendre$/, /^Les règles/, "Commencer le cours"]) await page.getByRole("link", { name }).tap();
  await page.getByRole("heading", { name: "Soixante-quatre cases" }).waitFor();
  await button(page, "À vous de jouer").tap();

  await question(page, "Trouvez ces trois cases");
  await expectInView(page.getByRole("grid"), page.locator(".question"));
  await tapAll("d5");
  await reply(page, "Cette case est d5");
  await expectInView(page.getByRole("grid"), page.locator(".question"), page.locator(".reply"));
  await expectAccessible(page);
  await tapAll("e4 b6 h1");
  await button(page, "Continuer").tap();

  await button(page, "c6").tap();
  await button(page, "Continuer").tap();
  await question(page, "Placez les dames");
  await tapAll("d1 e1 d8 e8");
  await expectPiece(page, "d8", "q");
  await button(page, "Continuer").tap();
  await question(page, "première rangée");
  await tapAll("b1 h1 c1 e1 g1 d1 a1 f1");
  await button(page, "Continuer").tap();
  await page.getByRole("heading", { name: "Leçon terminée" }).waitFor();
  await expectAccessible(page);

  await page.goto("/learn");
  await page.getByText("1 leçon terminée sur 18").waitFor();
  await page.getByRole("link", { name: /prochaine leçon.*Le trait et la prise/ }).waitFor();
  await expectAccessible(page);
  await button(page, "Tout reprendre à zéro").tap();
  await button(page, "Effacer ma progression").tap();
  await page.getByRole("link", { name: /Pour commencer/ }).waitFor();
});

test("the castling lesson is finished in French by keyboard alone", async () => {
  const page = await site.open("/learn/castling", { language: "fr" });
  const press = async (name: string) => {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  };
  const move = async (from: string, to: string) => {
    await keySquare(page, from);
    await keySquare(page, to);
  };
  // The focus is already on the way forward.
  const goOn = async () => {
    await page.locator("button:focus", { hasText: "Continuer" }).waitFor();
    await page.keyboard.press("Enter");
  };
  await page.getByRole("heading", { name: "Les cinq conditions" }).waitFor();
  await expectAccessible(page);
  await press("À vous de jouer");

  await expectAnnounced(page, "Faites le petit roque");
  await move("e1", "g1");
  await expectPiece(page, "f1", "R");
  await expectAnnounced(page, /Bravo.*à l’abri/);
  await goOn();
  await question(page, "Faites le grand roque");
  await move("e8", "c8");
  await goOn();
  await press("Une pièce est entre eux");
  await goOn();
  await press("Il arriverait en échec");
  await expectAnnounced(page, /c4.*f1/);
  await expectAccessible(page);
  for (const answer of ["Il traverserait une case attaquée", "Le roi est en échec", "Le roi ou la tour a bougé"]) {
    await press(answer);
    await goOn();
  }
  await question(page, "un seul roque");
  await move("e1", "g1");
  await page.locator('[data-arrow="threat"]').waitFor();
  await move("e1", "c1");
  await goOn();
  await expectAnnounced(page, "Leçon terminée");
});

test("on a phone, the board stays in view with a correction that needs scrolling to", async () => {
  const page = await site.open("/learn/castling?step=4", { language: "fr", phone: true });
  await button(page, "Le roi est en échec").tap();
  await reply(page, "attaque f1");
  await page.waitForFunction(() => scrollY > 0);
  await expectInView(page.getByRole("grid"), page.locator(".reply"));
});

test("the king, then its rook, is a way to castle", async () => {
  const page = await site.open("/learn/castling?step=7", { phone: true });
  await tapMove(page, "e1h1");
  await reply(page, /cannot castle.*g8/);
  await tapMove(page, "e1a1");
  await expectPiece(page, "d1", "R");
});

test("a wrong choice is struck out, and the mate that was possible can be seen", async () => {
  const page = await site.open("/learn/flag-fall?step=4");
  await button(page, "It is a draw").click();
  await page.locator('[data-missed="true"]', { hasText: "It is a draw" }).waitFor();
  await button(page, "Show a possible mate").click();
  await page.getByRole("gridcell", { name: "white king, in check" }).waitFor();
  await expectAccessible(page);
  await button(page, "Black wins").click();
  await page.locator("button:focus", { hasText: "Continue" }).waitFor();
  await expectPiece(page, "e5", "n");
});

test("promotions are chosen on the board, and a hint shows a right step", async () => {
  const page = await site.open("/learn/promotion?step=4");
  await question(page, "Careful");
  await dragMove(page, "c7c8");
  await page.getByRole("button", { name: /queen/i }).click();
  await reply(page, /stalemate/i);
  await expectPiece(page, "c7", "P");
  await button(page, "Hint").click();
  await reply(page, /c8.*rook/);
  await clickMove(page, "c7c8");
  await page.getByRole("button", { name: /rook/i }).click();
  await button(page, "Continue").click();
  await question(page, "Exercise 1 of 4");
});

test("a move is written in the piece letters of the page's language", async () => {
  const page = await site.open("/learn/notation?step=2", { language: "fr" });
  const write = async (text: string) => {
    await page.getByLabel("Votre réponse").fill(text);
    await page.keyboard.press("Enter");
  };
  await write("Fc4");
  await reply(page, "Fc4 est un autre coup");
  await write("Fb5");
  await reply(page, "Bravo");
  await expectPiece(page, "b5", "B");
  await button(page, "English").click();
  await question(page, "Write down the move");
  await expectPiece(page, "f1", "B");
});

test("right answers outlast a lost connection", needsServer, async () => {
  const page = await site.open("/learn/pawn?step=1");
  await square(page, "e3").click();
  await reply(page, "One more");
  await page.context().setOffline(true);
  await square(page, "e4").click();
  await reply(page, /server/);
  await page.context().setOffline(false);
  await square(page, "e4").click();
  await reply(page, "Well done");
});

test("an explanation in a game opens its lesson, which leads back to the game", async () => {
  const game = await Game.create(site);
  await game.play("f3 e5 g4 Qh4");
  const page = await game.open("white");
  const opened = onSite ? page : page.context().waitForEvent("page");
  await page.locator('a[href*="/learn/mate"]').first().click();
  const lesson = await opened;
  await button(lesson, "Try it on the board").click();
  const closed = onSite || lesson.waitForEvent("close");
  await button(lesson, "Back to the game")
    .dispatchEvent("click")
    .catch(() => assert.ok(lesson.isClosed()));
  await closed;
  await expectPiece(page, "h4", "q");
});

test("the rule book holds every lesson, and prints without its controls", async () => {
  const page = await site.open("/rules#castling", { language: "fr", phone: true });
  await expectInView(page.getByRole("heading", { name: "Le roque" }));
  assert.equal(await page.locator(".book > section:has(.diagram)").count(), 18);
  await page.locator("#clock figure", { hasText: "4:55" }).waitFor();
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".button:visible").count(), 0);
});

test("a double tap on an answer does not skip its explanation", async () => {
  const page = await site.open("/learn/pawn?step=3", { phone: true });
  await button(page, "No").waitFor();
  // Wherever the way on appears, the second tap must not take it.
  await page.evaluate(() =>
    document.styleSheets[0]?.insertRule(".reply > .button { position: fixed; inset: 0; z-index: 9 }"),
  );
  await doubleTap(button(page, "No"), () => button(page, "Continue").waitFor());
  await reply(page, "Well done");
  assert.match(page.url(), /step=3/);
});

test("Back and reload keep the scroll in the rule book and the Learn tab", async () => {
  for (const [path, name] of [
    ["/rules", "Exercises: Castling"],
    ["/learn", "Worksheets"],
  ] as const) {
    const page = await site.open(path, { phone: true });
    const away = page.getByRole("link", { name });
    await away.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    assert.ok(scrolled > 300);
    const expectPlace = () => page.waitForFunction((y) => Math.abs(scrollY - y) < 5, scrolled);
    await away.tap();
    await away.waitFor({ state: "detached" });
    await page.goBack();
    await expectPlace();
    await page.reload();
    await expectPlace();
  }
});

test("Back and reload keep a half-done exercise, and a solved one's explanation", async () => {
  const page = await site.open("/learn/pawn?step=1");
  const found = page.locator('[data-found="true"]', { hasText: "e3" });
  await square(page, "e3").click();
  await found.waitFor();
  await page.reload();
  await found.waitFor();
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.getByRole("heading", { name: "The rules" }).waitFor();
  await page.goBack();
  await found.waitFor();
  await square(page, "e4").click();
  await reply(page, "Well done");
  await page.reload();
  await reply(page, "Well done");
});

test("a screen that failed gets its name and the focus back when it is tried again", needsServer, async () => {
  const page = await site.open("/clock");
  await page.getByRole("heading", { name: "Chess clock" }).waitFor();
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.waitForFunction(() => document.title.includes("wrong"));
  await page.context().setOffline(false);
  await button(page, "Try again").press("Enter");
  await page.locator("h1:focus", { hasText: "Learn" }).waitFor();
  await page.waitForFunction(() => document.title === "Learn · autrait");
});

test("a request that hangs can be sent again", needsServer, async () => {
  const page = await site.open("/learn/pawn?step=1", { prepare: (it) => it.clock.install() });
  await question(page, /pawn/);
  await page.route("**/api/lessons/pawn/*", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/api/lessons/pawn/*");
  await square(page, "e3").click();
  await asked;
  await page.clock.fastForward(16_000);
  await button(page, "Try again").click();
  await reply(page, "One more");
});

test("the question stays in view with a correction on the smallest phone", async () => {
  for (const [path, answer] of [
    ["castling?step=4", (page: Page) => button(page, "Le roi est en échec").tap()],
    ["check?step=2", (page: Page) => square(page, "b5").tap()],
    ["clock?step=1", (page: Page) => page.locator("[data-option]").first().tap()],
  ] as const) {
    const page = await site.open(`/learn/${path}`, { language: "fr", phone: true });
    await page.setViewportSize({ width: 360, height: 600 });
    await expectInView(page.getByRole("grid"), page.locator(".question"));
    await answer(page);
    await page.locator(".reply").waitFor();
    await page.waitForFunction(() => (document.querySelector(".reply")?.getBoundingClientRect().bottom ?? 0) <= 601);
    await expectInView(page.getByRole("grid"), page.locator(".question"), page.locator(".reply"));
  }
});

test("the page gives each slip its true reason", async () => {
  const page = await site.open("/learn/pawn?step=1");
  await square(page, "e2").click();
  await page.locator('.reply [data-tone="success"]').waitFor();

  await page.goto("/learn/pawn?step=5");
  await clickMove(page, "b2a3");
  await reply(page, "it does not move sideways");

  await page.goto("/learn/check?step=2");
  await square(page, "b5").click();
  await reply(page, "the pawn on d7 is in the way");
  await page.locator('[data-mark="cause"][data-on="d7"]').waitFor();

  await page.goto("/learn/notation?step=2");
  for (const [text, reason] of [
    ["Bxb5", /captur/],
    ["Bb5+", /check/],
  ] as const) {
    await page.getByLabel("Your answer").fill(text);
    await page.keyboard.press("Enter");
    await page.locator('.reply [data-tone="refusal"]', { hasText: reason }).waitFor();
  }

  await page.goto("/learn/fifty-moves?step=3");
  await page.locator("[data-option=yes]").click();
  await reply(page, /9\.3/);
});

test("the dial shows the minute that a penalty gives", async () => {
  const page = await site.open("/learn/clock?step=1");
  await page.locator("[data-option=press]").click();
  await page.locator(".clock-dials div", { hasText: "Black6:00" }).waitFor();
});
