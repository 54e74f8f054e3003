import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { formatTime } from "../../web/src/ui/time";
import type { Created, NewGame, State } from "../../web/src/wire.gen";
import type { Site, Visitor } from "./site";

async function call<T>(site: Site, path: string, body?: object, token = ""): Promise<T> {
  const init = body && {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
  };
  const response = await site.fetch(path, init);
  assert.ok(response.ok, `${path}: ${await response.clone().text()}`);
  return (await response.json()) as T;
}

/** A game set up through the API, for tests that are not about setting one up. */
export class Game {
  private commands = 0;

  private constructor(
    private readonly site: Site,
    readonly id: string,
    private readonly tokens: Record<"white" | "black", string>,
  ) {}

  /** Creates a game with both seats taken; the creator has White unless the request says otherwise. */
  static async create(site: Site, request: NewGame = {}): Promise<Game> {
    const { id, token, invite, seats } = await call<Created>(site, "/api/games", request);
    const other = invite ? (await call<Created>(site, `/api/games/${id}/join`, { invite })).token : token;
    return new Game(site, id, seats[0] === "white" ? { white: token, black: other } : { white: other, black: token });
  }

  /** Opens a side's seat, or with null the page of a watcher. */
  async open(side: "white" | "black" | null, visitor?: Visitor): Promise<Page> {
    const page = await this.site.open(`/game/${this.id}${side ? `#seat=${this.tokens[side]}` : ""}`, visitor);
    await page.getByRole("grid").waitFor();
    return page;
  }

  state(): Promise<State> {
    return call(this.site, `/api/games/${this.id}`);
  }

  /** Plays moves, separated by spaces, from outside the browser. */
  async play(moves: string): Promise<void> {
    let { turn } = await this.state();
    for (const move of moves.split(" ")) {
      const command = { id: `test-${this.commands++}`, type: "move", move };
      ({ turn } = await call<State>(this.site, `/api/games/${this.id}/commands`, command, this.tokens[turn]));
    }
  }
}

/** White is a queen up, and can throw the game away: after Qf8+, Black's only legal move is Rxf8, which mates. */
export const forcedMate = { fen: "2r4k/6pp/8/8/8/5Q2/4P1P1/4RKR1 w - - 0 1", blunder: "f3f8" };

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** From the home page, in English, starts a game for two people at this screen. */
export async function startOnOneScreen(page: Page): Promise<void> {
  await page.locator(".home-choice").nth(2).click();
  await button(page, "Start the game").click();
  await page.getByRole("grid").waitFor();
}

/** The moves of the game on show, as the service has them. */
export async function storedMoves(page: Page): Promise<string> {
  await button(page, "Options and sharing").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "PGN" }).click();
  const pgn = (await (await (await saving).createReadStream()).toArray()).join("");
  await page.keyboard.press("Escape");
  return pgn
    .replaceAll(/\[.*\]|\d+\.+|\*/g, "")
    .trim()
    .split(/\s+/)
    .join(" ");
}

/** Waits for an explanation on screen, and returns it. */
export async function expectExplained(page: Page, text: string | RegExp): Promise<Locator> {
  const explanation = page.locator(".explanation", { hasText: text });
  await explanation.waitFor();
  return explanation;
}

export async function expectStatus(page: Page, name: string): Promise<void> {
  await page.getByRole("heading", { name }).first().waitFor();
}

export async function expectMark(page: Page, name: string, kind: string): Promise<void> {
  await page.locator(`[data-mark="${kind}"][data-on="${name}"]`).waitFor();
}

export async function typeMove(page: Page, move: string): Promise<void> {
  await page.locator(".move-entry input").fill(move);
  await page.keyboard.press("Enter");
}

/** Waits until a side's clock shows a number of seconds. */
export async function expectClock(page: Page, side: "white" | "black", seconds: number): Promise<void> {
  await page
    .locator(`.player[data-side="${side}"] time`)
    .getByText(formatTime(seconds * 1000), { exact: true })
    .waitFor();
}

/** The seconds on a side's clock, as shown. */
export async function clockSeconds(page: Page, side: "white" | "black"): Promise<number> {
  const shown = await page.locator(`.player[data-side="${side}"] time`).innerText();
  return shown.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}
