// The page's side of workers/offline.ts: working with no network, new versions, and the home screen.
import { signal } from "@preact/signals";
import { assetAddress } from "../browser/assets";
import { askToLast } from "./lasting";

/** Whether the site would start with no network. It cannot be kept from an address that is not secure. */
export const offline = signal<"saving" | "ready" | "impossible">("saving");

/** Set while a newer version has wholly arrived: it reloads the page into that version. */
export const update = signal<(() => void) | null>(null);

/** Set while the browser offers to put the site on the home screen: it asks the user. */
export const install = signal<(() => void) | null>(null);

const retryMs = 30_000;

export function watchInstalling(): void {
  addEventListener("appinstalled", () => {
    install.value = null;
    askToLast({ again: true });
  });
  addEventListener("beforeinstallprompt", (event) => {
    install.value = () => {
      install.value = null;
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    };
  });
}

/** Has the whole build downloaded and kept, and looks for a newer one whenever the page comes back into view. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) {
    offline.value = "impossible";
    return;
  }
  // The lock has the name of this build's cache, and keeps it from being dropped under this tab.
  const lock = `autrait ${assetAddress(".").slice(0, -1)}`;
  navigator.locks.request(lock, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) update.value = () => location.reload(); // Another tab has taken the new version.
    controller = workers.controller;
  });
  const check = async () => {
    try {
      const registration = await workers.register("offline.js");
      watch(registration);
      if (!registration.installing) await registration.update().then(() => watch(registration));
    } catch (error) {
      // A TypeError is a failure of the network.
      if (offline.value === "saving" && !(error instanceof TypeError)) offline.value = "impossible";
    }
  };
  document.addEventListener("visibilitychange", () => document.hidden || void check());
  addEventListener("online", () => void check());
  setInterval(() => offline.value === "saving" && void check(), retryMs);
  void check();
  await workers.ready.then(
    (registration) => {
      offline.value = "ready";
      registration.addEventListener("updatefound", () => watch(registration));
      watch(registration);
    },
    () => {},
  );
}

function watch(registration: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = registration;
  installing?.addEventListener("statechange", () => watch(registration), { once: true });
  if (!waiting || !active) return;
  update.value = () => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over", []);
  };
}
