import { routes } from "../operations.gen";
import type { ServerMessage } from "../wire.gen";
import type { Catalogue, Transport, Wording } from "./transport";

/** Fills the parameters into a route's path; those that it does not name go to the query. */
function urlOf(path: string, params: object, { language, notation }: Wording): URL {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams([...given, ["lang", language], ["notation", notation]]);
  const filled = path.replaceAll(/\{(\w+)\}/g, (_, name: string) => {
    const value = query.get(name) ?? "";
    query.delete(name);
    return encodeURIComponent(value);
  });
  return new URL(`${filled}?${query}`, location.href);
}

/** Reaches the service on the server that the page came from. */
export const httpTransport: Transport = {
  hasServer: true,
  ready: () => Promise.resolve(),

  send(name, { body, ...params }, sender) {
    const { method, path } = routes[name];
    const headers = new Headers();
    if (sender.token) headers.set("Authorization", `Bearer ${sender.token}`);
    const init: RequestInit = { method, headers, signal: sender.signal };
    if (body instanceof Blob) {
      init.body = body;
    } else if (method !== "GET") {
      headers.set("Content-Type", "application/json");
      init.body = JSON.stringify(body ?? {});
    }
    return fetch(urlOf(path, params, sender), init);
  },

  follow(id, wording, { opened, heard, lost }) {
    const url = urlOf("/api/games/{id}/ws", { id }, wording);
    url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(url);
    const lifetime = new AbortController();
    const { signal } = lifetime;
    socket.addEventListener("open", opened, { signal });
    socket.addEventListener("message", ({ data }) => heard(JSON.parse(data as string) as ServerMessage), { signal });
    socket.addEventListener("close", lost, { signal });
    return {
      send(message) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      },
      close() {
        lifetime.abort();
        socket.close();
      },
    };
  },

  async messages(language, signal) {
    const response = await fetch(`/api/messages/${language}`, { signal });
    if (!response.ok) throw new Error(`loading messages: status ${response.status}`);
    return (await response.json()) as Catalogue;
  },
};
