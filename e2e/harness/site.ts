import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium, type Browser, type BrowserContext, type LaunchOptions, type Page } from "playwright-core";
import { ignoreAnnouncements } from "./accessibility";
import { FileHost, builtSite, onSite } from "./files";
import { asAnotherDevice, fetchInWorker, hideFragments } from "./serverless";
import { Server } from "./server";
import { paceTaps } from "./taps";

/** A name for loopback that the browser does not trust as a secure context, like an address on a LAN. */
const lanHost = "club.test";

/** How long a step may take. Only a failure or an overloaded machine comes near it. */
export const patienceMs = 60_000;

export interface Visitor {
  language?: "en" | "fr";
  theme?: "light" | "dark";
  /** A small touch screen, 360 by 640 pixels. */
  phone?: boolean;
  pixelRatio?: number;
  /** Comes through a non-secure origin. */
  lan?: boolean;
  /** Runs before the page loads. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** The options of a test that needs a second device, or HTTP itself. It is skipped on the static site. */
export const needsServer = { skip: onSite && "it needs a server" };

/** The first of some programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/** The headless shell draws no window of its own for each test, but reads no settings either. */
function findChromium(withSettings: boolean): string {
  const shell = withSettings ? [] : ["chromium-headless-shell"];
  const found = process.env.CHROMIUM ?? findProgram(...shell, "chromium", "chromium-browser", "google-chrome");
  assert.ok(found, "Chromium is not on PATH: install it, or set CHROMIUM to its executable");
  return found;
}

export function launchOptions({ withSettings = false } = {}): LaunchOptions {
  return {
    executablePath: findChromium(withSettings),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${lanHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  };
}

/** What a test runs against. "either" is the static site if AUTRAIT_SITE is set, and else a server. */
type Subject = "server" | "static site" | "either";

/** One browser, and one server or, in its place, the static site on a plain file server. */
export class Site {
  private running?: Server;
  readonly files = new FileHost();
  private browser?: Browser;
  /** With no server, the tab through which a test reaches the service. */
  private backstage?: Promise<Page>;
  private faults: string[] = [];

  constructor(private readonly subject: Subject = "either") {}

  private get serverless(): boolean {
    return this.subject === "either" ? onSite : this.subject === "static site";
  }

  get server(): Server {
    return (this.running ??= new Server());
  }

  async start(flags: string[] = []): Promise<void> {
    if (this.serverless) await this.files.start(builtSite());
    else await this.server.start(["--allow-host", lanHost, ...flags]);
    // Few pages live long enough to repay optimising their WebAssembly, which took a third of each start.
    const { args = [], ...options } = launchOptions();
    this.browser = await chromium.launch({
      ...options,
      args: [...args, "--js-flags=--wasm-tiering-budget=1000000000"],
    });
  }

  /**
   * Opens a path as a new person, in a browser context that shares nothing with the others. With no server,
   * a page shares the database if the test has already called fetch.
   */
  async open(path: string, visitor: Visitor = {}): Promise<Page> {
    const context = (await this.backstage)?.context() ?? (await this.newContext(visitor));
    const page = await context.newPage();
    if (this.backstage) await asAnotherDevice(page, visitor);
    await visitor.prepare?.(page);
    await page.goto(path);
    return page;
  }

  /** Makes a request of the HTTP API, such as "/api/games"; with no server, of the same operation in a worker. */
  async fetch(path: string, init?: RequestInit): Promise<Response> {
    if (!this.serverless) return fetch(this.server.url + path, init);
    this.backstage ??= this.newContext({}, true).then((context) => context.newPage());
    return fetchInWorker(await this.backstage, path, init);
  }

  private async newContext(visitor: Visitor, touch = visitor.phone): Promise<BrowserContext> {
    assert.ok(this.browser, "the site has not started");
    const { language = "en", theme = "light", phone, pixelRatio, lan } = visitor;
    const home = new URL(this.serverless ? this.files.url : this.server.url);
    if (lan) home.hostname = lanHost;
    const context = await this.browser.newContext({
      baseURL: home.href,
      locale: language === "fr" ? "fr-FR" : "en-GB",
      colorScheme: theme,
      reducedMotion: "reduce",
      viewport: phone ? { width: 360, height: 640 } : { width: 1280, height: 800 },
      deviceScaleFactor: pixelRatio,
      hasTouch: touch,
      isMobile: phone,
      // Each context would save the whole site for offline use, which is for the site's own tests to check.
      serviceWorkers: onSite && this.subject === "either" ? "block" : "allow",
    });
    await this.watch(context);
    return context;
  }

  /** Prepares a context's pages for tests, and notes their faults. */
  async watch(context: BrowserContext): Promise<void> {
    context.setDefaultTimeout(patienceMs);
    await paceTaps(context);
    context.on("page", ignoreAnnouncements);
    if (this.serverless) context.on("page", hideFragments);
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }

  /** Closes every page, and fails if one of them threw an error or broke the content security policy. */
  async closePages(): Promise<void> {
    this.backstage = undefined;
    await Promise.all((this.browser?.contexts() ?? []).map((context) => context.close()));
    assert.deepEqual(this.faults.splice(0), []);
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    await this.running?.remove();
    await this.files.stop();
  }
}

/** The site for a test file. Call it once, at the top, with any flags for "autrait serve". */
export function startSite(flags: string[] = [], subject?: Subject): Site {
  const site = new Site(subject);
  before(() => site.start(flags));
  afterEach(() => site.closePages());
  after(() => site.stop());
  return site;
}
