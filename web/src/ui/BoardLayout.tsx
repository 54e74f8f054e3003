import "./layout.css";
import type { ComponentChildren } from "preact";

/** The largest board that fits the window, with a panel beside it, or below it on a phone. */
export function BoardLayout({ board, children }: { board: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="board-layout">
      <div class="board-layout-board">{board}</div>
      <div class="board-layout-panel">{children}</div>
    </div>
  );
}
