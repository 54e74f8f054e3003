// Downloads the site's two Go programs, and starts each in a worker.
import { signal } from "@preact/signals";
import { assetAddress } from "../browser/assets";

export type ProgramName = "service" | "search";

/** Their sizes, which tools/site writes into the page. */
const sizes = new URLSearchParams(document.querySelector<HTMLMetaElement>('meta[name="autrait-programs"]')?.content);

/** Whether the page came from a static host, and not from autrait's server. */
export const isSite = sizes.has("service");

/** The program that is on its way, with the share of it that has come. */
export const download = signal<{ name: ProgramName; share: number } | null>(null);

async function fetchFile(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(assetAddress(name), { cache });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

async function fetchProgram(name: ProgramName | "rest", cache: RequestCache): Promise<Uint8Array> {
  const packed = new Uint8Array(Number(sizes.get(name)));
  const reader = (await fetchFile(`${name}.bin`, cache)).body?.getReader();
  for (let length = 0; length < packed.length;) {
    const part = (await reader?.read())?.value;
    if (!part) throw new Error(`${name} was cut short`);
    packed.set(part, length);
    length += part.length;
    if (name !== "rest") download.value = { name, share: length / packed.length };
  }
  await reader?.read(); // The browser's cache keeps only what has been read to its end.
  return packed;
}

async function startOnce(name: ProgramName, cache: RequestCache, hear: (message: never) => void): Promise<Worker> {
  const worker = new Worker(assetAddress("worker.js"), { name });
  const started = new Promise((resolve, reject) => {
    worker.addEventListener("message", resolve, { once: true });
    worker.addEventListener("error", (event) => reject(new Error(`${name}: ${event.message}`)), { once: true });
  });
  worker.addEventListener("message", ({ data }) => hear(data as never));
  const send = async () => {
    const unpacking = fetchFile("brotli.wasm", cache).then((response) => response.arrayBuffer());
    const [packed, unpacker] = await Promise.all([fetchProgram(name, cache), unpacking]);
    worker.postMessage({ packed, unpacker }, [packed.buffer, unpacker]);
  };
  try {
    await Promise.all([started, send()]);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Fetches the part of the service that a game can do without. A worker that needs it sooner fetches it by itself. */
export async function sendRest(worker: Worker): Promise<void> {
  const rest = await fetchProgram("rest", "force-cache").catch(() => fetchProgram("rest", "reload"));
  worker.postMessage({ rest }, [rest.buffer]);
}

/** Resolves after the program's first message. The browser's cache may hold half a file, so a second try passes it by. */
export async function startProgram(name: ProgramName, hear: (message: never) => void): Promise<Worker> {
  download.value = { name, share: 0 };
  try {
    return await startOnce(name, "force-cache", hear).catch(() => startOnce(name, "reload", hear));
  } finally {
    download.value = null;
  }
}
