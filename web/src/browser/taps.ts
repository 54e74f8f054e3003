const doubleTapMs = 400;
/** How far apart two taps may be, in CSS pixels, and still be one unsteady finger. */
const doubleTapReach = 24;

interface Spot {
  x: number;
  y: number;
  at: number;
  target: Element | null;
}

function spotOf(event: PointerEvent): Spot {
  const target = event.target instanceof Element ? event.target : null;
  return { x: event.clientX, y: event.clientY, at: event.timeStamp, target };
}

const near = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y) <= doubleTapReach;

/** Hears of an event before any element does. */
function listen(type: "pointerdown" | "pointerup" | "click", handle: (event: PointerEvent) => void): void {
  addEventListener(type, handle, { capture: true });
}

/** Whether a press is the second half of a double tap, and means nothing of its own. */
function echoes(first: Spot, second: Spot): boolean {
  if (second.at - first.at > doubleTapMs || !near(first, second)) return false;
  const both = (selector: string) => [first, second].every(({ target }) => target?.closest(selector));
  if (both("[data-repeats], textarea, input[type=text]")) return false;
  return !both("[data-square]") || first.target === second.target;
}

/**
 * Makes a double tap count as one tap, on every screen: the first tap often changes what lies under the finger.
 * Controls that are meant to be tapped in quick succession carry data-repeats.
 */
export function startTapGuard(): void {
  let pressed: Spot | undefined;
  let tapped: Spot | undefined;
  let ignoring = false;
  listen("pointerdown", (event) => {
    pressed = spotOf(event);
    ignoring = tapped !== undefined && echoes(tapped, pressed);
    if (ignoring) event.stopImmediatePropagation();
  });
  listen("pointerup", (event) => {
    const lifted = spotOf(event);
    tapped = !ignoring && pressed && near(pressed, lifted) ? { ...pressed, at: lifted.at } : undefined;
    if (ignoring) event.stopImmediatePropagation();
  });
  listen("click", (event) => {
    // A click from the keyboard has no count.
    if (!ignoring || event.detail === 0) return;
    ignoring = false;
    event.stopImmediatePropagation();
    event.preventDefault();
  });
}
