// The program as a double click starts it, controlled from the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible } from "./harness/accessibility";
import { needsServer, startSite } from "./harness/site";
import { doubleTap } from "./harness/taps";

const site = startSite();
const thisComputer = { name: /^This computer/ };

test("a site or a server has no controls, even at its own machine", async () => {
  const page = await site.open("/");
  await page.getByRole("heading", { level: 1 }).waitFor();
  const answer = (await (await site.fetch("/api/host")).json()) as { controls: boolean };
  assert.equal(answer.controls, false);
  assert.equal(await page.getByRole("button", thisComputer).count(), 0);
});

test("the host lets others join, stops that, and quits", needsServer, async () => {
  await site.server.kill();
  await site.server.start(undefined, "--no-browser");
  const guest = await site.open("/", { lan: true });
  const page = await site.open("/");
  await page.getByRole("button", thisComputer).click();
  assert.equal(await guest.getByRole("button", thisComputer).count(), 0);

  const on = page.getByRole("switch", { name: "Let others join", checked: true });
  await doubleTap(page.getByRole("switch", { checked: false }), () => on.waitFor());
  const { addresses } = (await (await site.fetch("/api/host")).json()) as { addresses: string[] };
  await page
    .getByRole("dialog")
    .getByText(addresses[0] ?? "This computer is not on a network")
    .waitFor();
  if (addresses[0]) await page.getByRole("dialog").getByRole("img", { name: "QR code" }).locator("path").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 1);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("button", { name: "This computer: others can join" }).click();
  await on.click();
  await page.getByRole("button", { name: "Turn off" }).click();
  await page.getByRole("switch", { checked: false }).waitFor();

  await page.getByRole("button", { name: "Quit autrait" }).click();
  await page.getByRole("dialog", { name: "Quit autrait?" }).getByRole("button", { name: "Quit autrait" }).click();
  await page.getByRole("heading", { name: "autrait has stopped" }).waitFor();
  await expectAccessible(page);
  assert.equal(await site.server.exitCode(), 0);
});
