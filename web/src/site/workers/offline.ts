// The service worker. It keeps one whole build, and serves nothing of it until every file has arrived intact.

declare const self: ServiceWorkerGlobalScope;

/** tools/site puts it before this script. The digests are by path. */
declare const build: { folder: string; page: string; digests: Record<string, string> };

const { scope } = self.registration;
const cacheName = `autrait ${scope}${build.folder}`;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async ([path, integrity]: [string, string]) => {
    if (await cache.match(path)) return;
    // What the page has just downloaded is not downloaded again, unless it was cut short.
    const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    );
    await cache.put(path, response);
  };
  await Promise.all(Object.entries(build.digests).map(keep));
}

/** Drops the builds that came before this one, but for those that an open tab still runs: each holds a lock. */
async function dropEarlierBuilds(): Promise<void> {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const unused = (name: string) =>
    name.startsWith(`autrait ${scope}build-`) && !held.some((lock) => lock.name === name);
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  await Promise.all(earlier.filter(unused).map((name) => caches.delete(name)));
}

async function fileFor(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "");
  if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(new Response(build.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    event.waitUntil(dropEarlierBuilds());
  } else if (path.startsWith("build-") || Object.hasOwn(build.digests, path)) {
    event.respondWith(fileFor(event.request));
  }
});
