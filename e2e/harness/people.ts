import type { Page } from "playwright-core";

/** Opens "Who is playing?", through the menu where a small screen has put the header away. */
export async function openPeople(page: Page): Promise<void> {
  const opener = page.locator(".person-button");
  await opener.waitFor({ state: "attached" });
  if (!(await opener.isVisible())) await page.locator(".header-menu button").click();
  await opener.click();
}

/** Adds a person, who is then the one playing. It works in either language. */
export async function addPerson(page: Page, name: string): Promise<void> {
  await openPeople(page);
  await page.getByRole("dialog").waitFor();
  if (await page.locator(".people-new").isVisible()) await page.locator(".people-new").click();
  await page.getByRole("dialog").getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function switchTo(page: Page, name: string): Promise<void> {
  await openPeople(page);
  await page.locator(".people").getByRole("button", { name, exact: true }).click();
}
