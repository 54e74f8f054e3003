// The store's conformance suite, on the storage of Chromium, Firefox and WebKitGTK.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { engines, eventually, needs, visit } from "../harness/engines";
import { scratchFolder } from "../harness/files";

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

for (const engine of engines) {
  test(`${engine.name}: the store passes the conformance suite`, needs(engine), async (t) => {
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
}
