// Passes the service's searches to the engine's worker, one at a time. Jobs and reports are Go's own texts.
import { startProgram } from "./program";

/** The worker takes a job, or null to stop one. */
type EngineMessage = { type: "started" } | { type: "report"; report: string; last: boolean };

/** A search hears messages only between two depths. One that takes longer than this to stop loses its worker. */
const stoppingMs = 1000;

interface Search {
  job: string;
  /** An empty report says that there is no engine. */
  hear: (report: string) => void;
}

let worker: Worker | undefined;
let starting = false;
let running: Search | undefined;
let next: Search | undefined;
let overdue: ReturnType<typeof setTimeout> | undefined;

export function search(job: string, hear: Search["hear"]): void {
  next = { job, hear };
  proceed();
}

export function stopSearch(): void {
  next = undefined;
  if (!running) return;
  worker?.postMessage(null, []);
  overdue ??= setTimeout(discardWorker, stoppingMs);
}

function proceed(): void {
  if (!next || running || starting) return;
  if (worker) {
    [running, next] = [next, undefined];
    worker.postMessage(running.job, []);
  } else {
    void startWorker();
  }
}

async function startWorker(): Promise<void> {
  starting = true;
  try {
    worker = await startProgram("search", receive);
    worker.addEventListener("error", discardWorker);
  } catch {
    next?.hear("");
    next = undefined;
  }
  starting = false;
  proceed();
}

function receive(message: EngineMessage): void {
  if (message.type !== "report") return;
  running?.hear(message.report);
  if (message.last) finish();
}

function discardWorker(): void {
  worker?.terminate();
  worker = undefined;
  running?.hear("");
  finish();
}

function finish(): void {
  clearTimeout(overdue);
  running = overdue = undefined;
  proceed();
}
