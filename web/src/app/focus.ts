// Keeps the focus on something that a screen reader can name, as screens and controls come and go.

/**
 * Passes the focus from main to the screen's heading, as soon as there is one. When a control vanishes with the
 * focus on it, that goes to the nearest part around it that has data-keeps-focus, or else to main.
 * It returns the function that stops this.
 */
export function keepFocusIn(main: HTMLElement): () => void {
  let held: { control: Element; part: HTMLElement | null } | undefined;
  const settle = () => {
    if (document.activeElement === document.body && held && !held.control.isConnected)
      (held.part?.isConnected ? held.part : main).focus({ preventScroll: true });
    const heading = document.activeElement === main && main.querySelector("h1");
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  };
  const note = ({ target }: FocusEvent) => {
    const control = target as Element;
    held = { control, part: control.closest("[data-keeps-focus]") };
    if (control === main) settle();
  };
  const observer = new MutationObserver(settle);
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener("focusin", note);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", note);
  };
}
