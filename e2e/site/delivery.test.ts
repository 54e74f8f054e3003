// How the static site's files reach a browser: the budgets, faults of the download, and new versions.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import { audit, expectAnnounced } from "../harness/accessibility";
import { clickMove, expectPiece } from "../harness/board";
import { eventually } from "../harness/engines";
import { buildSite, builtSite, scratchFolder } from "../harness/files";
import { button, startOnOneScreen, storedMoves } from "../harness/game";
import { addPerson } from "../harness/people";
import { launchOptions, startSite } from "../harness/site";

const site = startSite([], "static site");
const { files } = site;

afterEach(async () => {
  Object.assign(files, { meddle: undefined, asked: [], prefix: "/club/chess/" });
  await files.stop();
  await files.start(builtSite());
});

const savedForOffline = (page: Page) => page.getByText("now works here with no internet").waitFor();

function megabytes(names: string[]): number {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(files.folder, name))).length, 0) / 1e6;
}

/** The builds from which a page has loaded files. */
function loaded(page: Page): Promise<string[]> {
  return page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /build-\w+/.exec(name) ?? [])),
  ]);
}

/** With a cache on disk, as people have. */
async function openInProfile(): Promise<Page> {
  const context = await chromium.launchPersistentContext(scratchFolder(), {
    ...launchOptions(),
    baseURL: files.url,
    locale: "en-GB",
  });
  await site.watch(context);
  const page = await context.newPage();
  await page.goto("/");
  return page;
}

test("the first move takes at most 3 MB gzipped, and everything at most 6 MB", async (t) => {
  const steps = new EventEmitter();
  const moved = once(steps, "moved");
  // The rest of the site arrives behind the game, and is held back here.
  files.meddle = (name, content, response) =>
    (name === "offline.js" || name.endsWith("rest.bin")) && Boolean(moved.then(() => response.end(content)));
  const page = await openInProfile();
  t.after(() => page.context().close());
  await startOnOneScreen(page);
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /^White: /);
  const first = megabytes(files.asked.filter((name) => !name.endsWith("rest.bin")));
  steps.emit("moved");
  await page.getByRole("link", { name: "autrait" }).click();
  await savedForOffline(page);
  const all = megabytes(files.asked);
  t.diagnostic(`${first.toFixed(2)} MB before the first move, ${all.toFixed(2)} MB in all`);
  assert.ok(first <= 3 && all <= 6, `${first} MB, then ${all} MB; a build with -quick does not fit`);
  const everything = readdirSync(files.folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("."),
  );
  assert.deepEqual(
    everything.filter((name) => !files.asked.includes(name)),
    [],
  );
});

test("the home page is drawn before the program has arrived, and shows how far it has got", async () => {
  const steps = new EventEmitter();
  files.meddle = (name, content, response) => {
    if (!name.endsWith("service.bin")) return false;
    response.write(content.subarray(0, content.length / 2));
    steps.once("seen", () => response.end(content.subarray(content.length / 2)));
    return true;
  };
  const page = await site.open("/", { phone: true, language: "fr" });
  await page.getByRole("button", { name: /ordinateur/ }).tap();
  await page.getByText("Préparation de l’échiquier").waitFor();
  await page.locator('progress[value^="0.44"], progress[value^="0.45"]').waitFor();
  await audit(page);
  files.meddle = undefined;
  steps.emit("seen");
  await page.getByRole("dialog").waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
});

for (const program of ["service.bin", "rest.bin", "search.bin"]) {
  test(`half of ${program}, which the browser has cached, is never used`, async (t) => {
    files.meddle = (name, content, response) => {
      if (!name.endsWith(program)) return false;
      files.meddle = undefined;
      response.setHeader("Cache-Control", "max-age=31536000").end(content.subarray(0, content.length / 2));
      return true;
    };
    const page = await openInProfile();
    t.after(() => page.context().close());
    await savedForOffline(page);
    await files.stop();
    await page.reload();
    await page.getByRole("button", { name: "Play the computer" }).click();
    await button(page, "Start the game").click();
    await clickMove(page, "e2e4");
    await expectAnnounced(page, /^Black: /);
    assert.match(await storedMoves(page), /^e4 /);
  });
}

test("a screen that needs the rest of the program waits for it, or says that it cannot come", async () => {
  files.meddle = (name, _, response) => name.endsWith("rest.bin") && Boolean(response.destroy());
  const page = await site.open("/");
  await startOnOneScreen(page);
  await clickMove(page, "e2e4");
  await expectAnnounced(page, /^White: /);
  await button(page, "Options and sharing").click();
  await button(page, "Download PGN").click();
  await page.getByText("could not finish this").waitFor();
  await page.keyboard.press("Escape");
  files.meddle = undefined;
  assert.equal(await storedMoves(page), "e4");
});

test("a download that fails says so, and is tried again", async () => {
  files.meddle = (name, _, response) => name.endsWith("service.bin") && Boolean(response.destroy());
  const page = await site.open("/learn/board");
  await page.getByText("could not be downloaded").waitFor();
  files.meddle = undefined;
  await page.getByRole("heading", { name: "Sixty-four squares" }).waitFor();
  await page.getByText("could not be downloaded").waitFor({ state: "detached" });
});

test("at the root of a host, it can be installed", async (t) => {
  files.prefix = "/";
  const page = await openInProfile();
  t.after(() => page.context().close());
  await savedForOffline(page);
  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a new version waits for the end of the game, then runs whole, with everything kept", async () => {
  const playing = await site.open("/");
  await savedForOffline(playing);
  await addPerson(playing, "Ada");
  await playing.getByRole("button", { name: "Play the computer" }).click();
  const [first = ""] = readdirSync(files.folder).filter((name) => name.startsWith("build-"));

  files.folder = buildSite("-quick", "-version", "v2.0.0-test");
  const other = await playing.context().newPage();
  await other.goto("/");
  await playing.getByText("A new version of autrait is ready").waitFor();
  await button(playing, "Start the game").click();
  await playing.getByText("A new version of autrait is ready").waitFor({ state: "detached" });
  await files.stop();
  await button(other, "Update").click();
  await other.getByText("autrait v2.0.0-test").waitFor();

  // The first tab has yet to start its engine, and must get that of its own build.
  await clickMove(playing, "e2e4");
  await expectAnnounced(playing, /^Black: /);
  assert.deepEqual(await loaded(playing), [first]);
  await playing.reload();
  await expectPiece(playing, "e4", "P");
  await playing.locator(".person-button", { hasText: "Ada" }).waitFor();
  assert.equal((await loaded(playing)).filter((folder) => folder !== first).length, 1);
  await playing.reload();
  await eventually("the old build to be dropped", () =>
    playing.evaluate(async () => (await caches.keys()).length === 1),
  );
});

test("what needs a server says so, and how to get one", async () => {
  const page = await site.open("/", { phone: true });
  await page.getByRole("button", { name: /Invite a friend/ }).tap();
  await page.getByRole("dialog").getByText("Playing by link needs a server").waitFor();
  assert.equal(await page.locator("dialog [type=submit]").count(), 0);
  await page.getByRole("link", { name: "How to get a server" }).tap();
  await page.getByRole("link", { name: "Get the program" }).waitFor();
  await audit(page);
  for (const path of ["/watch", "/code"]) {
    await page.goto(path);
    await page.getByText(/needs a server/).waitFor();
  }
});
