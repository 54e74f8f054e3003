import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The address on screen. */
export const address = signal(new URL(location.href));

/** Shows another screen. With replace, it takes the place of the present one in the history. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.value = new URL(location.href);
  if (!replace) scrollTo(0, 0);
}

/** Names the screen in the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · autrait` : "autrait";
  }, [title]);
}

/** Makes ordinary links change the screen without loading the page again. */
export function startRouter(): void {
  addEventListener("popstate", () => (address.value = new URL(location.href)));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToScreen(link)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

function leadsToScreen(link: HTMLAnchorElement): boolean {
  const withinScreen = link.hash !== "" && link.pathname === location.pathname;
  const file = link.hasAttribute("download") || /^\/(api|assets)\//.test(link.pathname);
  return link.origin === location.origin && !link.target && !withinScreen && !file;
}
