// The three browser engines behind one small interface. Playwright drives only its own builds of Firefox and WebKit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, type LaunchOptions } from "puppeteer-core";
import { FileHost, scratchFolder } from "./files";
import { findProgram, launchOptions, patienceMs } from "./site";

/** A browser's one window. */
export interface Window {
  goto: (url: string) => Promise<unknown>;
  /** Evaluates an expression, whose value must fit in JSON. */
  read: (expression: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  /** Ends the browser and starts it again, with what it has stored. */
  restart: () => Promise<void>;
  close: () => Promise<void>;
}

export interface Engine {
  name: string;
  /** Whether it is on this machine. */
  installed: boolean;
  launch: (profile: string) => Promise<Window>;
}

async function puppeteerWindow(options: LaunchOptions): Promise<Window> {
  const start = () => launch({ ...options, defaultViewport: { width: 1280, height: 800 }, timeout: patienceMs });
  let browser = await start();
  let page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: patienceMs }),
    read: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async restart() {
      await browser.close();
      browser = await start();
      page = await browser.newPage();
    },
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Retries until a step gives something. */
export async function eventually<T>(what: string, step: () => Promise<T>): Promise<NonNullable<T>> {
  for (const limit = Date.now() + patienceMs; Date.now() < limit; await sleep(100)) {
    const value = await step().catch(() => undefined);
    if (value) return value;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/**
 * WebKitGTK's automation keeps a site's storage only as long as the browser runs. So its restart closes
 * every page of the site, which ends its workers, and goes on in a new window.
 */
async function webKitWindow(home: string): Promise<Window> {
  const port = await freePort();
  const env = { ...process.env, HOME: home, LANG: "en_GB.UTF-8", LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  let session = "";
  const send = async (path: string, body?: object, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const close = async () => {
    await send("", undefined, "DELETE").catch(() => {});
    if (driver.pid) process.kill(-driver.pid);
  };
  try {
    await eventually("WebKitWebDriver", () => send("/status", undefined, "GET"));
    session = `/session/${((await send("/session", { capabilities: {} })) as { sessionId: string }).sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }
  return {
    goto: (url) => send("/url", { url }),
    read: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async restart() {
      const { handle } = (await send("/window/new", { type: "window" })) as { handle: string };
      await send("/window", undefined, "DELETE");
      await send("/window", { handle });
    },
    close,
  };
}

const firefoxPath = findProgram("firefox-esr", "firefox");

function chromiumWindow(userDataDir: string): Promise<Window> {
  const { executablePath, args = [] } = launchOptions();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteerWindow({ executablePath, userDataDir, args: [...args, ...asRoot, "--accept-lang=en-GB"] });
}

function firefoxWindow(userDataDir: string): Promise<Window> {
  // The variable lets Puppeteer's settings keep Firefox from calling Mozilla.
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  const extraPrefsFirefox = { "intl.accept_languages": "en-GB" };
  return puppeteerWindow({ browser: "firefox", executablePath: firefoxPath, userDataDir, env, extraPrefsFirefox });
}

export const engines: Engine[] = [
  { name: "Chromium", installed: true, launch: chromiumWindow },
  { name: "Firefox", installed: Boolean(firefoxPath), launch: firefoxWindow },
  {
    name: "WebKitGTK",
    installed: Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run")),
    launch: webKitWindow,
  },
];

/** The options of a test in an engine. It is skipped if that is not installed, unless CI=true. */
export function needs(engine: Engine): { skip: string | false } {
  return { skip: !engine.installed && process.env.CI !== "true" && "it is not installed" };
}

/** Serves a folder, and opens it with a new profile, until the test ends. */
export async function visit(t: TestContext, engine: Engine, folder: string): Promise<[Window, FileHost]> {
  const host = new FileHost();
  await host.start(folder);
  t.after(() => host.stop());
  const window = await engine.launch(scratchFolder());
  t.after(() => window.close());
  await window.goto(host.url);
  return [window, host];
}
