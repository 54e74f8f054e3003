/** A screen that has not come by then has failed to. */
const patienceMs = 20_000;

let pending = new AbortController();

export function stopScrolling(): void {
  pending.abort();
}

/** Scrolls to a height, or to the element with an id, and again as the screen loads, until the user takes over. */
export function scrollOnceLoaded(target: number | string): void {
  stopScrolling();
  scrollTo(0, 0);
  if (!target) return;
  const { signal } = (pending = new AbortController());
  const observer = new ResizeObserver(() =>
    typeof target === "number" ? scrollTo(0, target) : document.getElementById(target)?.scrollIntoView(),
  );
  observer.observe(document.body);
  const timer = setTimeout(stopScrolling, patienceMs);
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stopScrolling, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}
