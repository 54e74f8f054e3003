import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium, type Browser, type Page } from "playwright-core";
import { Server } from "./server";
import { paceTaps } from "./taps";

/** A name for loopback that the browser does not trust as a secure context, like an address on a LAN. */
const lanHost = "club.test";

/** How long a step may take. Only a failure or an overloaded machine comes near it. */
const patienceMs = 60_000;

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

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  assert.ok(found, "Chromium is not on PATH: install it, or set CHROMIUM to its executable");
  return found;
}

/** One server and one browser. */
export class Site {
  readonly server = new Server();
  private browser?: Browser;
  private faults: string[] = [];

  async start(flags: string[] = []): Promise<void> {
    await this.server.start(["--allow-host", lanHost, ...flags]);
    this.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${lanHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    });
  }

  /** Opens a path as a new person, in a browser context that shares nothing with the others. */
  async open(
    path: string,
    { language = "en", theme = "light", phone, pixelRatio, lan, prepare }: Visitor = {},
  ): Promise<Page> {
    assert.ok(this.browser, "the site has not started");
    const context = await this.browser.newContext({
      baseURL: lan ? `http://${lanHost}:${this.server.port}` : this.server.url,
      locale: language === "fr" ? "fr-FR" : "en-GB",
      colorScheme: theme,
      reducedMotion: "reduce",
      viewport: phone ? { width: 360, height: 640 } : { width: 1280, height: 800 },
      deviceScaleFactor: pixelRatio,
      hasTouch: phone,
      isMobile: phone,
    });
    context.setDefaultTimeout(patienceMs);
    await paceTaps(context);
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    return page;
  }

  /** Closes every page, and fails if one of them threw an error or broke the content security policy. */
  async closePages(): Promise<void> {
    await Promise.all((this.browser?.contexts() ?? []).map((context) => context.close()));
    assert.deepEqual(this.faults.splice(0), []);
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    await this.server.remove();
  }
}

/** The site for a test file. Call it once, at the top, with any flags for "autrait serve". */
export function startSite(flags: string[] = []): Site {
  const site = new Site();
  before(() => site.start(flags));
  afterEach(() => site.closePages());
  after(() => site.stop());
  return site;
}
