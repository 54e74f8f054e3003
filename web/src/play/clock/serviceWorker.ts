// The service worker of /clock. The server answers first, so that an upgrade shows at once; failing that, the copy
// that offline.ts has kept does.

/** The DOM's types, which the rest of the page needs, lack this one. */
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const patienceMs = 3000;

async function answer(request: Request, path: string): Promise<Response> {
  const fresh = fetch(request).catch(() => Response.error());
  const copy = await caches.match(path, { cacheName: "clock", ignoreVary: true });
  if (!copy) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, copy));
  return Promise.race([fresh.then((response) => (response.ok ? response : copy)), late]);
}

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const path = new URL(request.url).pathname.replace(/\/$/, "");
  if (/^\/(clock$|assets\/|api\/messages\/)/.test(path)) (event as FetchEvent).respondWith(answer(request, path));
});
