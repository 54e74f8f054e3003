import { transport } from "../../api/transport";

/**
 * Keeps a copy of a server's page, from which serviceWorker.ts reloads the clock once the server is gone. Browsers
 * allow this only on HTTPS and on the machine that serves the page. The static site keeps itself whole.
 */
export async function keepForReload(): Promise<void> {
  if (!transport.hasServer || !("serviceWorker" in navigator)) return;
  try {
    await document.fonts.ready;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
    const assets = new Set(loaded.filter((path) => path.startsWith("/assets/")));
    const cache = await caches.open("clock");
    await cache.addAll(["/clock", "/api/messages/en", "/api/messages/fr", ...assets]);
    await navigator.serviceWorker.register("/clock.js", { scope: "/clock" });
  } catch {
    // The server is gone already, or storage is refused. Any earlier copy stays, and the clock runs regardless.
  }
}
