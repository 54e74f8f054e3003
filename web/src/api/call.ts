// Requests to the service: typed, in the page's language, for the person who is playing, and with a time limit.
import { signal } from "@preact/signals";
import { losePerson, person } from "../app/person";
import { download } from "../browser/download";
import { language, t } from "../i18n/i18n";
import { routes, type Operations } from "../operations.gen";
import { ApiError, refusalIn } from "./errors";
import { transport, type OperationName } from "./transport";

export type RequestOf<N extends OperationName> = Operations[N]["request"];
export type AnswerOf<N extends OperationName> = Operations[N]["answer"];

export interface CallOptions {
  /** In place of the token of the person who is playing; "" for none. */
  token?: string;
  /** The language of the piece letters, in place of the page's. */
  notation?: string;
  signal?: AbortSignal;
}

/** How long a request may stay silent: before its answer, and between two parts of it. */
const silenceMs = { quick: 15_000, slow: 120_000 };

/** The number of requests that have had no answer yet. */
export const unanswered = signal(0);

/** Asks for one answer. Any failure is an ApiError. */
export async function call<N extends OperationName>(
  name: N,
  request: RequestOf<N>,
  options?: CallOptions,
): Promise<AnswerOf<N>> {
  const parts: Part[] = [];
  const headers = await exchange(name, request, options, (part) => parts.push(part));
  const content = new Blob(parts);
  const isJSON = headers.get("Content-Type")?.startsWith("application/json");
  return (isJSON ? JSON.parse(await content.text()) : content) as AnswerOf<N>;
}

/** Asks for an answer that comes in steps, a line of JSON each. It resolves after the last. */
export async function callInSteps<N extends OperationName>(
  name: N,
  request: RequestOf<N>,
  report: (step: AnswerOf<N>) => void,
  options?: CallOptions,
): Promise<void> {
  const decoder = new TextDecoder();
  let unfinished = "";
  await exchange(name, request, options, (part) => {
    const lines = (unfinished + decoder.decode(part, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) report(JSON.parse(line) as AnswerOf<N>);
  });
}

/** Asks for a file, and saves it under a name. */
export async function callAndSave<N extends OperationName>(
  fileName: string,
  name: N,
  request: RequestOf<N>,
  options?: CallOptions,
): Promise<void> {
  const parts: Part[] = [];
  const headers = await exchange(name, request, options, (part) => parts.push(part));
  download(fileName, new Blob(parts), headers.get("Content-Type") ?? undefined);
}

type Part = Uint8Array<ArrayBuffer>;

/** Sends a request, and hands over the parts of its answer as they come. */
async function exchange<N extends OperationName>(
  name: N,
  request: RequestOf<N>,
  { token = person.peek()?.token, notation = language.peek(), signal: given }: CallOptions = {},
  receive: (part: Part) => void,
): Promise<Headers> {
  const abort = new AbortController();
  given?.addEventListener("abort", () => abort.abort(), { signal: abort.signal });
  const inTime = <T>(step: Promise<T>) => within(routes[name].slow ? silenceMs.slow : silenceMs.quick, step);
  const send = async () => {
    await transport.ready();
    given?.throwIfAborted();
    return inTime(transport.send(name, request, { token, language: language.peek(), notation, signal: abort.signal }));
  };
  try {
    unanswered.value = unanswered.peek() + 1;
    const response = await send().finally(() => (unanswered.value = unanswered.peek() - 1));
    if (!response.ok) {
      const refusal = await inTime(refusalIn(response));
      if (refusal.reason === "unknown-person") losePerson(token);
      throw refusal;
    }
    const reader = (response.body ?? new Blob().stream()).getReader();
    for (;;) {
      const { value } = await inTime(reader.read());
      if (!value) return response.headers;
      receive(value);
    }
  } finally {
    abort.abort();
  }
}

/** A step of an exchange, whose failure or lateness becomes a sentence. */
function within<T>(limitMs: number, step: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError(0, "late", { text: t("page.error.late") })), limitMs);
    const unreachable = () => reject(new ApiError(0, "offline", { text: t("page.error.offline") }));
    void step.then(resolve, unreachable).finally(() => clearTimeout(timer));
  });
}
