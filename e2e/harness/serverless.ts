// What lets a test that was written for the server run against the static site.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { routes } from "../../web/src/operations.gen";
import type { Reply } from "../../web/src/site/service";
import type { Visitor } from "./site";

/** The address that a screen of the static site would have on a server. */
function asOnServer(url: string): string {
  const { origin, hash, protocol } = new URL(url);
  return protocol === "http:" ? origin + (hash.slice(1) || "/") : url;
}

/** Has a page's goto, url and waitForURL speak of screens' paths, which the static site keeps in the fragment. */
export function hideFragments(page: Page): void {
  const frame = page.mainFrame();
  page.url = () => asOnServer(frame.url());
  page.goto = async (to, options) => {
    if (!to.startsWith("/")) return frame.goto(to, options);
    await frame.goto("about:blank"); // A new fragment alone would not load the page afresh.
    return frame.goto(`./#${to}`, options);
  };
  page.waitForURL = (wanted, options) =>
    frame.waitForURL(typeof wanted === "function" ? (url) => wanted(new URL(asOnServer(url.href))) : wanted, options);
}

/** Makes a tab share only the database with the others, as devices share a server. They all have a touch screen. */
export async function asAnotherDevice(page: Page, { language = "en", theme, phone }: Visitor): Promise<void> {
  await page.addInitScript(`
    Object.defineProperty(navigator, "languages", { value: ["${language === "fr" ? "fr-FR" : "en-GB"}"] });
    if (location.host) Object.defineProperty(window, "localStorage", { value: sessionStorage });`);
  await page.emulateMedia({ colorScheme: theme });
  if (phone) await page.setViewportSize({ width: 360, height: 640 });
}

function operationAt(method: string, { pathname, searchParams }: URL) {
  for (const [operation, route] of Object.entries(routes)) {
    const match = new RegExp(`^${route.path.replaceAll(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(pathname);
    if (match && route.method === method)
      return { operation, params: { ...Object.fromEntries(searchParams), ...match.groups } };
  }
  assert.fail(`no operation answers ${method} ${pathname}`);
}

/** It keeps the service's worker, once that has started. */
const keepWorker = `
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (options.name === "service") this.addEventListener("message", () => (window.service = this));
    }
  };`;

/** Far from the page's own. */
let lastID = 1e9;

/** Carries out a request of the HTTP API in the worker of a tab that is kept for this. */
export async function fetchInWorker(page: Page, path: string, init?: RequestInit): Promise<Response> {
  if (page.url() === "about:blank") {
    await page.addInitScript(keepWorker);
    await page.goto("/nowhere");
  }
  await page.waitForFunction(() => "service" in window, null, { polling: 20 });
  const asked = new Request(new URL(path, "http://127.0.0.1"), init);
  const { operation, params } = operationAt(asked.method, new URL(asked.url));
  const token = asked.headers.get("Authorization")?.replace("Bearer ", "");
  const request = { type: "call", id: ++lastID, operation, params, token, language: params.lang, notation: "en" };
  const { status, headers, parts } = await page.evaluate(
    ([call, body]) =>
      new Promise<{ status: number; headers: Reply["headers"]; parts: Reply["data"][] }>((resolve) => {
        const { service } = window as unknown as { service: Worker };
        const replies: Reply[] = [];
        service.addEventListener("message", ({ data: reply }: MessageEvent<Reply>) => {
          if (reply.type !== "reply" || reply.id !== call.id) return;
          replies.push(reply);
          if (reply.last) resolve({ ...reply, ...replies[0], parts: replies.map(({ data }) => data) });
        });
        service.postMessage({ type: "request", request: JSON.stringify(call), body }, []);
      }),
    [request, new Uint8Array(await asked.arrayBuffer())] as const,
  );
  return new Response(new Blob(parts), { status, headers });
}
