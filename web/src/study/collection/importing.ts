// The import under way, or the last one. It goes on while other screens are on show.
import { signal } from "@preact/signals";
import { call, callInSteps } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { address, navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import type { EncodingDoubt, ImportFault, ImportStep } from "../../wire.gen";
import { analyse } from "../analysis/address";
import { takeBatch, uploadOf } from "./files";
import { asOwner, noteKept } from "./kept";

/** How to read files. What is left out is found, or assumed. */
export interface Reading {
  encoding?: string;
  letters?: string;
}

/** A file whose encoding was assumed, and what it takes to read it again. */
export interface Doubt extends EncodingDoubt {
  source: File;
  letters?: string;
  import: number;
}

export interface Import {
  token?: string;
  state: "running" | "done" | "stopped";
  /** Bytes. */
  read: number;
  size: number;
  added: number;
  duplicates: number;
  refused: number;
  faults: ImportFault[];
  doubts: Doubt[];
  error?: ApiError;
  /** The id of the game, if the last request had only one. */
  only?: string;
}

const mostFaults = 200;

export const importing = signal<Import | undefined>(undefined);

/** Grows whenever an import may have changed the collection. */
export const imports = signal(0);

let waiting: { files: File[]; reading: Reading }[] = [];
let stopper = new AbortController();
/** The counts before the request under way, to go back to if it has to be sent again. */
let settled: Import | undefined;

function update(change: (now: Import) => Partial<Import>): void {
  const now = importing.peek();
  if (now) importing.value = { ...now, ...change(now) };
}

/** Adds files to the collection, after any that are waiting, and shows how it goes. A single game opens on the board. */
export function importFiles(files: File[], reading: Reading = {}, opensSingle = true): void {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const before = importing.peek();
  const { token } = asOwner();
  if (address.peek().pathname !== "/study") navigate("/study");
  if (before?.state === "running" && before.token === token) {
    waiting.push({ files: [...files], reading });
    return update((now) => ({ size: now.size + size }));
  }
  stopImport();
  [waiting, settled] = [[{ files: [...files], reading }], undefined];
  const faults = files.length === 0 ? [{ text: t("page-collection.import.no-file") }] : [];
  importing.value = { token, state: "running", read: 0, size, added: 0, duplicates: 0, refused: 0, faults, doubts: [] };
  void run().then(() => opensSingle && openSingleGame());
}

export function stopImport(): void {
  stopper.abort();
  update(({ state }) => ({ state: state === "running" ? "stopped" : state }));
}

/** Takes up an import that has stopped. The games that are already in are skipped. */
export function resumeImport(): void {
  update(() => ({ state: "running", error: undefined }));
  void run();
}

async function run(): Promise<void> {
  const { signal: stopped } = (stopper = new AbortController());
  try {
    for (let next; (next = waiting[0]);) {
      const rest = [...next.files];
      const files = takeBatch(rest);
      if (files.length > 0) await send(files, next.reading, stopped);
      stopped.throwIfAborted();
      next.files = rest;
      if (rest.length === 0) waiting.shift();
    }
    update(() => ({ state: "done" }));
  } catch (error) {
    if (!stopped.aborted) update(() => ({ state: "stopped", error: asApiError(error) }));
  } finally {
    imports.value += 1;
  }
}

async function send(files: File[], { encoding, letters }: Reading, stopped: AbortSignal): Promise<void> {
  const before = (settled ??= importing.peek());
  if (!before) return;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const body = await uploadOf(files);
  stopped.throwIfAborted();
  update(() => ({ faults: before.faults, doubts: before.doubts }));
  const report = (step: ImportStep) =>
    stopped.aborted ||
    update(({ faults, doubts }) => ({
      read: before.read + size * (step.done ? 1 : Math.min(1, step.read / (body?.size ?? 1))),
      added: before.added + step.added,
      duplicates: before.duplicates + step.duplicates,
      refused: before.refused + step.refused,
      faults: [...faults, ...(step.faults ?? [])].slice(0, mostFaults),
      doubts: [...doubts, ...doubtsOf(step, files, letters)].slice(0, mostFaults),
      only: step.only,
    }));
  if (body) {
    noteKept(before.token);
    await callInSteps("importGames", { encoding, letters, body }, report, { token: before.token, signal: stopped });
  } else {
    const faults = [{ text: t("page-collection.import.too-large", { File: files[0]?.name ?? "" }) }];
    report({ import: 0, read: 0, added: 0, duplicates: 0, refused: 0, faults, done: true });
  }
  if (!stopped.aborted) settled = undefined;
}

function doubtsOf(step: ImportStep, files: File[], letters?: string): Doubt[] {
  return (step.doubts ?? []).flatMap((doubt) => {
    const source = files[doubt.upload];
    return source ? [{ ...doubt, source, letters, import: step.import }] : [];
  });
}

function openSingleGame(): void {
  const ended = importing.peek();
  if (ended?.state !== "done" || ended.added + ended.duplicates + ended.refused !== 1) return;
  if (address.peek().pathname !== "/study" || ended.token !== asOwner().token || ended.doubts.length > 0) return;
  const [fault, ...others] = ended.faults;
  if (!fault && ended.only) navigate(`/analysis/${ended.only}`);
  else if (fault?.pgn && others.length === 0) analyse({ pgn: fault.pgn });
  else return;
  importing.value = undefined;
}

/** Replaces the games that these files gave by what they give in another encoding. */
export async function readAgain(doubts: Doubt[], encoding: string): Promise<void> {
  for (const { file, import: stamp } of doubts) await call("deleteFound", { body: { file, import: stamp } }, asOwner());
  importFiles([...new Set(doubts.map(({ source }) => source))], { encoding, letters: doubts[0]?.letters }, false);
}
