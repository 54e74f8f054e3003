import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { button } from "./game";
import { addPerson } from "./people";
import type { Site, Visitor } from "./site";

export const link = (page: Page, name: string | RegExp): Locator => page.getByRole("link", { name, exact: true });

/** Opens the Club tab as a new person, and creates a tournament or a class. */
export async function create(site: Site, what: "tournament" | "class", name: string, visitor?: Visitor): Promise<Page> {
  const page = await site.open("/club", visitor);
  await addPerson(page, "Odile");
  await link(page, `New ${what}`).click();
  await page.getByLabel(`Name of the ${what}`).fill(name);
  await button(page, "Create").click();
  await page.getByRole("heading", { name }).waitFor();
  return page;
}

export async function addNames(page: Page, names: string[]): Promise<void> {
  await page.getByRole("textbox", { name: /^(Names|First names)$/ }).fill(names.join("\n"));
  await button(page, "Add").click();
  await page
    .locator(".club-list")
    .getByText(names.at(-1)?.split(" ")[0] ?? "")
    .waitFor();
}

export async function pairRound(page: Page, round: number): Promise<void> {
  await button(page, `Pair round ${round}`).click();
  await page.getByRole("heading", { name: `Round ${round} of` }).waitFor();
}

export const boardAt = (page: Page, number: number): Locator => page.locator(".boards > li").nth(number - 1);

/** White and Black of each board on show. */
export async function pairsOn(page: Page): Promise<string[][]> {
  const boards = await page.locator(".boards > li").all();
  return Promise.all(boards.map((board) => board.locator("bdi").allTextContents()));
}

/** The path that a card's QR code opens, from the sheet of cards on show, for the class or event at path. */
export async function scanCard(page: Page, path: string, name: string): Promise<string> {
  const card = page.locator(".person-pass", { has: page.getByText(name, { exact: true }) });
  await card.locator(".qr path").waitFor();
  return `${path}#card=${await card.locator(".pass-code").textContent()}`;
}

export async function saved(page: Page, label: string | RegExp): Promise<string> {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: label }).click();
  return readFile(await (await downloading).path(), "utf8");
}

/** The number of sheets of A4 that the screen prints on. */
export async function sheetsOf(page: Page): Promise<number> {
  const pdf = await page.pdf({ format: "A4", preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

export const pathOf = (page: Page): string => /\/club\/\w+\/\w+/.exec(page.url())?.[0] ?? "";
