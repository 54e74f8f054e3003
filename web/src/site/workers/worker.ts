// Runs one Go program, which then takes over the worker's messages. tools/site puts Go's wasm_exec.js before this.
import { decompress, initSync } from "brotli-dec-wasm/web";

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run: (instance: WebAssembly.Instance) => Promise<void>;
};

async function run({ packed, unpacker }: { packed: Uint8Array; unpacker: ArrayBuffer }): Promise<void> {
  initSync({ module: unpacker });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(decompress(packed), go.importObject);
  await go.run(instance);
  throw new Error("the program has ended");
}

addEventListener("message", ({ data }) => void run(data as Parameters<typeof run>[0]).catch(reportError), {
  once: true,
});
