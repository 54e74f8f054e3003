import type { Catalogue, OperationName, Transport } from "../api/transport";
import { assetAddress } from "../browser/assets";
import type { ServerMessage } from "../wire.gen";
import { askToLast } from "./lasting";
import { open, ready, type Exchange } from "./service";

const firstThingsKept: OperationName[] = ["createGame", "addPerson", "restore", "importGames"];

/** A sentence under this prefix replaces the one whose key follows it, which speaks of a server. */
const instead = "page-site.instead.";

function encode(message: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(message));
}

/** Reaches the service in this browser's own worker. */
export const workerTransport: Transport = {
  hasServer: false,
  ready,

  async send(operation, { body, ...params }, { signal, ...sender }) {
    const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : encode(body ?? {});
    if (firstThingsKept.includes(operation)) askToLast();
    await ready();
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      let parts: ReadableStreamDefaultController<Uint8Array>;
      const stream = new ReadableStream<Uint8Array>({ start: (controller) => (parts = controller) });
      const fail = (cause: unknown) => {
        parts.error(cause);
        reject(cause);
      };
      const call = open({ type: "call", operation, params, ...sender }, bytes, ({ status, headers, ...reply }) => {
        if (reply.broken) return fail(new Error("the answer was cut short"));
        if (status) resolve(new Response(stream, { status, headers }));
        if (reply.data.length) parts.enqueue(reply.data);
        if (reply.last) parts.close();
      });
      signal.addEventListener("abort", () => {
        call.close();
        fail(signal.reason);
      });
    });
  },

  follow(id, wording, { opened, heard, lost }) {
    let line: Exchange | undefined;
    let closed = false;
    const connect = async () => {
      await ready();
      if (closed) return;
      line = open({ type: "follow", params: { id }, ...wording }, undefined, ({ data, last }) =>
        last ? lost() : heard(JSON.parse(new TextDecoder().decode(data)) as ServerMessage),
      );
      opened();
    };
    void connect();
    return {
      send(message) {
        // A download or a long import keeps the worker silent, but there is no network to have been lost.
        if (message.type === "ping") heard({ type: "pong" });
        else line?.say(encode(message));
      },
      close() {
        closed = true;
        line?.close();
      },
    };
  },

  async messages(language, signal) {
    const response = await fetch(assetAddress(`messages.${language}.json`), { signal });
    if (!response.ok) throw new Error(`loading messages: status ${response.status}`);
    const catalogue = (await response.json()) as Catalogue;
    for (const [key, message] of Object.entries(catalogue)) {
      if (key.startsWith(instead)) catalogue[key.slice(instead.length)] = message;
    }
    return catalogue;
  },
};
