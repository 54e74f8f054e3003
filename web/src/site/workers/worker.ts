// Runs one Go program, which then takes over the worker's messages. tools/site puts Go's wasm_exec.js before this.
import { decompress, initSync } from "brotli-dec-wasm/web";

declare const Go: new () => {
  importObject: { gojs: Record<string, (sp: number) => void> };
  run: (instance: WebAssembly.Instance) => Promise<void>;
};

/** The import through which the service asks for the rest of itself: see tools/site/wasm. */
const hook = "runtime.resetMemoryDataView";

/** The rest of the service, packed, once the page has fetched it. */
let rest: Uint8Array | undefined;

/** Go cannot wait here for an event, so this blocks the worker. If it fails, the page starts another. */
function fetchRestNow(): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", "rest.bin", false);
  request.responseType = "arraybuffer";
  request.send();
  return new Uint8Array(request.response as ArrayBuffer);
}

async function run({ packed, unpacker }: { packed: Uint8Array; unpacker: ArrayBuffer }): Promise<void> {
  initSync({ module: unpacker });
  const go = new Go();
  const { gojs } = go.importObject;
  let linked: WebAssembly.Instance | undefined;
  const link = () => {
    const module = new WebAssembly.Module(decompress(rest ?? fetchRestNow()));
    return new WebAssembly.Instance(module, { gojs, first: instance.exports });
  };
  const hooked = (sp: number) => (sp === 0 ? (linked ??= link()) : gojs[hook]?.(sp));
  const { instance } = await WebAssembly.instantiate(decompress(packed), { gojs: { ...gojs, [hook]: hooked } });
  await go.run(instance);
  throw new Error("the program has ended");
}

addEventListener("message", (event: MessageEvent<Parameters<typeof run>[0] | { rest: Uint8Array } | null>) => {
  const { data } = event;
  if (typeof data !== "object" || !data) return;
  if ("packed" in data) run(data).catch(reportError);
  if ("rest" in data) {
    rest = data.rest;
    event.stopImmediatePropagation(); // It is not for Go.
  }
});
