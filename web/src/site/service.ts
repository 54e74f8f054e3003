// The page's end of the service's worker. internal/front/worker is the other.
import { signal } from "@preact/signals";
import { search, stopSearch } from "./engine";
import { sendRest, startProgram } from "./program";

export interface Opening {
  type: "call" | "follow";
  operation?: string;
  params: object;
  token?: string;
  language: string;
  notation: string;
}

export interface Reply {
  type: "reply";
  id: number;
  /** 0 but in a call's first reply. */
  status: number;
  headers: Record<string, string>;
  data: Uint8Array<ArrayBuffer>;
  last: boolean;
  broken: boolean;
}

type ServiceMessage =
  Reply | { type: "started"; stores: boolean } | { type: "search"; id: number; job: string } | { type: "stop-search" };

/** Whether the browser lets the service keep anything. */
export const stores = signal(true);

/** Whether the last try at starting the service failed. Another follows. */
export const failed = signal(false);

const retryMs = 3000;
const nothing = new Uint8Array();

let worker: Worker | undefined;
let starting: Promise<void> | undefined;
/** Resolves when the download of the rest of the service has ended, well or not. */
export let restFetched: Promise<void> | undefined;
let lastID = 0;
const listeners = new Map<number, (reply: Reply) => void>();

/** Starts the service if it is not running, and resolves when it is. */
export function ready(): Promise<void> {
  return (starting ??= start());
}

async function start(): Promise<void> {
  while (!worker) {
    try {
      worker = await startProgram("service", receive);
      failed.value = false;
    } catch (error) {
      console.error(error);
      failed.value = true;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
  worker.addEventListener("error", crashed);
  restFetched = sendRest(worker).catch(() => {});
}

/** All that was acknowledged is in the store, so the next request just starts another worker. */
function crashed(event: ErrorEvent): void {
  event.preventDefault();
  console.error(event.message);
  worker?.terminate();
  worker = starting = undefined;
  stopSearch();
  for (const id of listeners.keys()) {
    receive({ type: "reply", id, status: 0, headers: {}, data: nothing, last: true, broken: true });
  }
}

function receive(message: ServiceMessage): void {
  if (message.type === "reply") {
    listeners.get(message.id)?.(message);
    if (message.last) listeners.delete(message.id);
  } else if (message.type === "search") {
    search(message.job, (report) => worker?.postMessage({ type: "report", id: message.id, report }, []));
  } else if (message.type === "stop-search") {
    stopSearch();
  } else {
    stores.value = message.stores;
  }
}

function post(request: object, body: Uint8Array = nothing): void {
  worker?.postMessage({ type: "request", request: JSON.stringify(request), body }, body.length ? [body.buffer] : []);
}

/** A call or a line that is under way. */
export interface Exchange {
  say: (message: Uint8Array) => void;
  close: () => void;
}

/** Opens a call or a line. The service must be ready. */
export function open(opening: Opening, body: Uint8Array | undefined, hear: (reply: Reply) => void): Exchange {
  const id = ++lastID;
  listeners.set(id, hear);
  post({ ...opening, id }, body);
  return {
    say: (message) => post({ type: "say", id }, message),
    close() {
      if (listeners.delete(id)) post({ type: "close", id });
    },
  };
}
