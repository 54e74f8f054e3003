import { signal } from "@preact/signals";
import { address, navigate } from "../../app/router";

/** Whether a file is being dragged over the window. */
export const dragging = signal(false);

/** A dropped file, until the form at /view takes it. */
export const dropped = signal<File | undefined>(undefined);

/** Screens that a slip of the hand must not leave. */
const inPlay = /^\/(game|clock)\b/;

/** Opens a file that is dropped on any screen. Left to itself, the browser would leave the page to show it. */
export function startDropping(): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow);
}

function follow(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  dragging.value = event.type === "dragover";
  const { pathname, search } = address.value;
  if (event.type !== "drop" || inPlay.test(pathname)) return;
  dropped.value = event.dataTransfer.files[0];
  if (pathname + search !== "/view") navigate("/view");
}
