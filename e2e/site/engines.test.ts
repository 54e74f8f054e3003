// The static site in Chromium, Firefox and WebKitGTK. One that is not installed is skipped, unless CI=true.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { engines, eventually, type Engine, type Window } from "../harness/engines";
import { builtSite, FileHost, scratchFolder } from "../harness/files";

let storeTests: string | undefined;

/** A folder whose page runs the Go tests of internal/store/browser in a worker, and then has their outcome. */
function buildStoreTests(): string {
  const folder = scratchFolder();
  const options = {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
  };
  execFileSync("go", ["test", "-c", "-trimpath", "-o", join(folder, "test.wasm"), "./internal/store/browser"], options);
  const glue = readFileSync(
    join(execFileSync("go", ["env", "GOROOT"], options).toString().trim(), "lib/wasm/wasm_exec.js"),
  );
  const run = `
    let output = "";
    console.log = (line) => (output += line + "\\n");
    const go = Object.assign(new Go(), { argv: ["test", "-test.v"], exit: (code) => postMessage({ code, output }) });
    fetch("test.wasm").then((file) => file.arrayBuffer()).then((bytes) => WebAssembly.instantiate(bytes, go.importObject)).then(({ instance }) => go.run(instance));`;
  writeFileSync(join(folder, "run.js"), glue.toString() + run);
  writeFileSync(
    join(folder, "index.html"),
    `<script>new Worker("run.js").onmessage = ({ data }) => (window.outcome = data)</script>`,
  );
  return folder;
}

async function visit(t: TestContext, engine: Engine, folder: string): Promise<[Window, FileHost]> {
  const host = new FileHost();
  await host.start(folder);
  t.after(() => host.stop());
  const window = await engine.launch(scratchFolder());
  t.after(() => window.close());
  await window.goto(host.url);
  return [window, host];
}

/** Someone at a window, who looks for things by a selector and their text. */
function userOf(window: Window) {
  const see = (selector: string, text = "") =>
    eventually(`${selector} "${text}"`, () =>
      window.read(`((found) => {
        found?.scrollIntoView({ block: "nearest", behavior: "instant" });
        const box = found?.getBoundingClientRect();
        return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      })([...document.querySelectorAll(${JSON.stringify(selector)})].find((e) => !e.disabled && e.textContent.includes(${JSON.stringify(text)})))`),
    ).catch(async (error: Error) => {
      assert.fail(
        `${error.message}, at ${String(await window.read("location.hash + ': ' + document.body.innerText"))}`,
      );
    }) as Promise<[number, number]>;
  const click = async (selector: string, text = "") => {
    await see(selector, text);
    await sleep(500); // The page takes a quicker click for the second half of a double one.
    await window.click(...(await see(selector, text)));
  };
  const squares = async (names: string) => {
    for (const name of names.split(" ")) await click(`[data-square="${name}"]`);
  };
  return { see, click, squares };
}

for (const engine of engines) {
  const skip = !engine.installed && process.env.CI !== "true" && "it is not installed";

  test(`${engine.name}: the store passes the conformance suite`, { skip }, async (t) => {
    const [window] = await visit(t, engine, (storeTests ??= buildStoreTests()));
    const { code, output } = (await eventually("the tests", () => window.read("window.outcome"))) as {
      code: number;
      output: string;
    };
    assert.ok(
      code === 0 && output.includes("--- PASS: TestConformance "),
      output.replaceAll(/^(===|\s*--- PASS).*\n/gm, ""),
    );
  });

  test(
    `${engine.name}: after one visit and with no network, a child learns, plays and reviews, and finds it all again`,
    { skip },
    async (t) => {
      const [window, host] = await visit(t, engine, builtSite());
      const { see, click, squares } = userOf(window);
      await see(".site-teaser", "no internet");
      await host.stop();
      await window.restart();

      await window.goto(`${host.url}#/learn/board`);
      await click("button", "Try it on the board");
      await see(".question", "three squares");
      await squares("e4 b6 h1");
      await click("button", "Continue");
      await click("main button", "c6");
      await click("button", "Continue");
      await see(".question", "queens");
      await squares("d1 e1 d8 e8");
      await click("button", "Continue");
      await see(".question", "rank");
      await squares("b1 h1 c1 e1 g1 d1 a1 f1");
      await click("button", "Continue");
      await see("h1, h2", "Lesson finished");

      // After Qf8+, the computer's only move is mate.
      await window.goto(
        `${host.url}#/?new=computer&fen=${encodeURIComponent("2r4k/6pp/8/8/8/5Q2/4P1P1/4RKR1 w - - 0 1")}`,
      );
      await click("dialog button", "Start the game");
      await see('[data-square="f3"][data-piece="Q"]:not(dialog *)');
      await squares("f3 f8");
      await click("a", "Review");
      await see("button", "1 blunder");

      await window.restart();
      await window.goto(`${host.url}#/learn/course/rules`);
      await see(".lesson-card", "finished");
      await click(".wordmark", "autrait");
      await click(".game-card", "0–1");
      await see('[data-square="f8"][data-piece="r"]');
    },
  );
}
