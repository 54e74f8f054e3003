import { start } from "../app/start";
import { recallEveryone } from "./backup";
import { keepOffline, watchInstalling } from "./offline";
import { ready, restFetched } from "./service";
import { workerTransport } from "./transport";

/** Draws the page while the service is on its way. The rest of the site is fetched only after it. */
export async function startSite(): Promise<void> {
  watchInstalling();
  await Promise.all([start(workerTransport, "fragment"), ready()]);
  void restFetched?.then(keepOffline);
  await recallEveryone().catch(() => {}); // The next start tries again.
}
