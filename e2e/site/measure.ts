// Times the static site in Chromium, for docs/performance.md: AUTRAIT_SITE=DIR npm --prefix e2e run measure
// The browser's own throttling leaves workers at full speed, so this stops the whole browser for 3 ms in every 4.
import { spawn } from "node:child_process";
import { chromium, type Page } from "playwright-core";
import { expectAnnounced } from "../harness/accessibility";
import { clickMove } from "../harness/board";
import { builtSite, FileHost } from "../harness/files";
import { button } from "../harness/game";
import { launchOptions } from "../harness/site";
import { paceTaps } from "../harness/taps";

const runs = Number(process.argv[2] ?? 3);
const moves = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8".split(" ");

/** Notes, by the page's clock, when the home page is drawn, and how long each command waits for its acknowledgement. */
const probes = `{
  window.times = { trips: [], handled: [] };
  new PerformanceObserver((list) => (times.drawn ??= list.getEntries()[0].startTime)).observe({ type: "largest-contentful-paint", buffered: true });
  let sent;
  const text = (bytes) => new TextDecoder().decode(bytes);
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "started") times.ready ??= performance.now();
        if (data.type !== "reply" || !text(data.data).startsWith('{"type":"ack"')) return;
        times.moved ??= performance.now();
        times.trips.push(performance.now() - sent);
      });
    }
    postMessage(message, transfer) {
      if (message?.body && text(message.body).startsWith('{"type":"command"')) sent = performance.now();
      super.postMessage(message, transfer);
    }
  };
  addEventListener("pointerdown", () => {
    const pressed = performance.now();
    requestAnimationFrame(() => setTimeout(() => times.handled.push(performance.now() - pressed)));
  }, true);
}`;

interface Times {
  drawn: number;
  ready: number;
  moved: number;
  trips: number[];
  handled: number[];
}

const timesOf = (page: Page) => page.evaluate<Times>("times");
const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN);

/** The time of a fixed sum in a worker, by which the slowing is checked. */
const yardstick = `new Promise((resolve) => {
  const sum = "let s = 0, t = performance.now(); for (let i = 0; i < 2e8; i++) s = (s + i) | 0; postMessage([performance.now() - t, s])";
  new Worker(URL.createObjectURL(new Blob([sum]))).onmessage = ({ data }) => resolve(data[0]);
})`;

async function play(page: Page, choice: number, played: string[]): Promise<void> {
  await page.locator(".home-choice").nth(choice).click();
  if (choice === 0) await page.getByRole("radio", { name: "8", exact: true }).check({ force: true });
  await button(page, "Start the game").click();
  await page.getByRole("grid").waitFor();
  for (const [ply, move] of played.entries()) {
    await clickMove(page, move);
    while ((await timesOf(page)).trips.length <= ply) await page.waitForTimeout(20);
  }
}

async function measure(host: FileHost, slowed: boolean): Promise<Record<string, number>> {
  const server = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  const group = -(server.process().pid ?? NaN);
  const brake = `const cell = new Int32Array(new SharedArrayBuffer(4));
    for (;;) for (const [signal, ms] of [["SIGSTOP", 3], ["SIGCONT", 1]]) process.kill(${group}, signal), Atomics.wait(cell, 0, 0, ms);`;
  const braking = slowed ? spawn(process.execPath, ["-e", brake]) : undefined;
  try {
    const context = await (await chromium.connect(server.wsEndpoint())).newContext({ reducedMotion: "reduce" });
    await paceTaps(context);
    await context.addInitScript(probes);
    const page = await context.newPage();
    const sum = await page.evaluate<number>(yardstick);
    await page.goto(host.url);
    await play(page, 2, moves);
    const first = await timesOf(page);

    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await page.goto(host.url);
    await play(page, 0, ["e2e4"]);
    await page.evaluate("times.handled = []");
    for (const move of ["a2a2", "b2b2", "c2c2"]) await clickMove(page, move);
    const again = await timesOf(page);
    await expectAnnounced(page, /^Black: /);
    return {
      "fixed sum": sum,
      "home drawn": first.drawn,
      "service ready": first.ready,
      "first move stored": first.moved,
      "round trip": median(first.trips),
      "service ready, next visit": again.ready,
      "press to frame": median(first.handled),
      "press to frame, computer thinking": median(again.handled),
    };
  } finally {
    braking?.kill("SIGKILL");
    await server.kill();
  }
}

const host = new FileHost();
await host.start(builtSite());
for (const slowed of [false, true]) {
  const results: Record<string, number>[] = [];
  for (let run = 0; run < runs; run++) results.push(await measure(host, slowed));
  console.log(slowed ? "slowed, in ms" : "full speed, in ms");
  for (const name of Object.keys(results[0] ?? {}))
    console.log(`  ${name}: ${median(results.map((result) => result[name] ?? NaN))}`);
}
await host.stop();
