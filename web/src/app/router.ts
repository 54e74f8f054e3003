import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { randomId } from "../browser/random";
import { enterPlace, recall, remember } from "./place";
import { scrollOnceLoaded, stopScrolling } from "./scroll";

/** Where the browser's address holds the screen's. A static host has no page at a screen's path. */
export type Addressing = "path" | "fragment";

let addressing: Addressing = "path";

/** Screens' addresses are written as if the page were at the root of a host. */
const root = "http://autrait.invalid";

/** The address of the screen on show. Read this, and never location. */
export const address = signal(new URL(root));

/** What to put in a link's href for a screen's address, such as "/learn/pawn?step=2". */
export function hrefOf(to: string): string {
  const { pathname, search, hash } = new URL(to, address.peek());
  return (addressing === "fragment" ? "#" : "") + pathname + search + hash;
}

/** The screen of a path. The analysis board stays one screen when its game gets an id. */
export const screenOf = ({ pathname }: URL): string => pathname.replace(/^\/analysis\/.*/, "/analysis");

/** Shows another screen. With replace, it takes the place of the present one in the history. */
export function navigate(to: string, { replace = false } = {}): void {
  const sameScreen = screenOf(new URL(to, address.peek())) === screenOf(address.peek());
  leave();
  history[replace ? "replaceState" : "pushState"](replace && sameScreen ? history.state : null, "", hrefOf(to));
  if (replace && sameScreen) address.value = screenAddress();
  else arrive();
  if (!replace) remember("follows a screen", true);
}

/** Returns to the screen that led here. If none did, another takes this one's place. */
export function goBack(otherwise: string): void {
  if (recall("follows a screen")) history.back();
  else navigate(otherwise, { replace: true });
}

/** Names the screen in the browser's tab. A part that goes, such as a failure, gives the former name back. */
export function useTitle(title: string): void {
  useEffect(() => {
    const former = document.title;
    const own = (document.title = title ? `${title} · autrait` : "autrait");
    return () => {
      if (document.title === own) document.title = former;
    };
  }, [title]);
}

export function startRouter(how: Addressing): void {
  addressing = how;
  history.scrollRestoration = "manual";
  addEventListener("pagehide", leave);
  addEventListener("popstate", () => {
    leave();
    arrive();
  });
  arrive();
}

function screenAddress(): URL {
  const { pathname, search, hash } = location;
  return new URL(root + (addressing === "path" ? pathname + search + hash : hash.replace(/^#?\/?/, "/")));
}

function leave(): void {
  stopScrolling();
  remember("scroll", scrollY);
}

/** Shows the history's present entry, as it was left. Its state is a name for it. */
function arrive(): void {
  if (typeof history.state !== "string") history.replaceState(randomId(), "");
  batch(() => {
    enterPlace(history.state as string);
    address.value = screenAddress();
  });
  scrollOnceLoaded((recall("scroll") as number | undefined) ?? address.peek().hash.slice(1));
}
