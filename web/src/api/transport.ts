import type { Operations } from "../operations.gen";
import type { ClientMessage, ServerMessage } from "../wire.gen";

export type OperationName = keyof Operations;

/** A request's parameters, and its body: a Blob of bytes, or else a message to send as JSON. */
export type AnyRequest = { body?: unknown } & object;

/** How an answer is to be worded. */
export interface Wording {
  language: string;
  /** The language of the piece letters. */
  notation: string;
}

export interface Sender extends Wording {
  /** A seat's, an organiser's or a person's. */
  token?: string;
  signal: AbortSignal;
}

/** A two-way line to one game. It reports nothing before follow has returned, nor once it has been closed. */
export interface Line {
  /** What is sent before the line has opened is dropped. */
  send: (message: ClientMessage) => void;
  close: () => void;
}

export interface LineListener {
  opened: () => void;
  heard: (message: ServerMessage) => void;
  lost: () => void;
}

/** The page's sentences by key; one that counts something has a form for each plural rule. */
export type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

/** The page's only way to the service. */
export interface Transport {
  /** Whether other devices can reach the same games and people. */
  hasServer: boolean;
  /** Resolves when the service can take requests. A request's time limit starts then. */
  ready: () => Promise<unknown>;
  /** Answers as the HTTP API does, refusals included. It rejects if the service is out of reach. */
  send: (name: OperationName, request: AnyRequest, sender: Sender) => Promise<Response>;
  follow: (game: string, wording: Wording, listener: LineListener) => Line;
  messages: (language: string, signal: AbortSignal) => Promise<Catalogue>;
}

/** It is set once, before the page is drawn. */
export let transport: Transport;

export function setTransport(chosen: Transport): void {
  transport = chosen;
}
