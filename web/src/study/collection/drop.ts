import { signal } from "@preact/signals";
import { address } from "../../app/router";
import { filesDropped } from "./files";
import { importFiles } from "./importing";

/** Whether a file is being dragged over the window. */
export const dragging = signal(false);

/** Screens that a slip of the hand must not leave. */
const inPlay = /^\/(game|clock)\b/;

/** Imports the files that are dropped on any screen. Left to itself, the browser would leave the page to show one. */
export function startDropping(): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow);
}

function follow(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  dragging.value = event.type === "dragover";
  if (event.type !== "drop" || inPlay.test(address.value.pathname)) return;
  void filesDropped(event.dataTransfer).then(importFiles, () => importFiles([]));
}
