import "./moves.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../browser/keys";
import { t } from "../i18n/i18n";
import { IconButton } from "./Button";

export interface ListedMove {
  /** As written, in the reader's piece letters. */
  text: string;
  /** In words, for screen readers. */
  spoken?: string;
  /** Shown after the move: a glyph, a badge. */
  note?: ComponentChildren;
}

interface MoveListProps {
  moves: ListedMove[];
  /** The position before the first move: it says who starts, and from which number. */
  startFen?: string;
  /** How many moves have been played in the position on show. */
  ply: number;
  onSelect: (ply: number) => void;
  empty?: string;
}

/** The number of the move that leads to ply, and whether Black plays it. */
function moveNumber(ply: number, startFen = ""): { number: number; black: boolean } {
  const [, turn, , , , first = "1"] = startFen.split(" ");
  const index = ply - 1 + (turn === "b" ? 1 : 0);
  return { number: Number(first) + Math.floor(index / 2), black: index % 2 === 1 };
}

/** A scoresheet, which keeps the move on show in view. It takes one tab stop: a Stepper's keys walk through it. */
export function MoveList({ moves, startFen, ply, onSelect, empty }: MoveListProps) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // It reports the first size too, and then whenever an explanation takes room from the list.
    const observer = new ResizeObserver(() => revealCurrent(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ply, moves.length]);
  return (
    <div ref={list} class="moves" role="group" aria-label={t("page.moves.label")}>
      {moves.length === 0 && empty && <p class="moves-empty">{empty}</p>}
      {moves.map((move, index) => {
        const { number, black } = moveNumber(index + 1, startFen);
        return (
          <>
            {(!black || index === 0) && (
              <span class="moves-number" aria-hidden="true">
                {number}
              </span>
            )}
            {black && index === 0 && <span class="moves-gap">…</span>}
            <button
              type="button"
              tabIndex={index + 1 === Math.max(ply, 1) ? 0 : -1}
              aria-current={index + 1 === ply}
              aria-label={move.spoken && `${number}. ${move.text}, ${move.spoken}`}
              onClick={() => onSelect(index + 1)}
            >
              {move.text}
              {move.note}
            </button>
          </>
        );
      })}
    </div>
  );
}

// Not scrollIntoView, which would also scroll the page away from the board.
function revealCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  if (!current) return list.scrollTo(0, 0);
  list.scrollTo(0, current.offsetTop + (current.offsetHeight - list.clientHeight) / 2);
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}

/** First, previous, next and last, with the Home, Left, Right and End keys. */
export function Stepper({ ply, last, onSelect }: { ply: number; last: number; onSelect: (ply: number) => void }) {
  const go = (to: number) => () => onSelect(Math.max(0, Math.min(last, to)));
  useKeys({ Home: go(0), ArrowLeft: go(ply - 1), ArrowRight: go(ply + 1), End: go(last) });
  return (
    <div class="stepper" data-repeats>
      <IconButton icon={ChevronFirst} label={t("page.moves.first")} aria-disabled={ply === 0} onClick={go(0)} />
      <IconButton icon={ChevronLeft} label={t("page.moves.previous")} aria-disabled={ply === 0} onClick={go(ply - 1)} />
      <IconButton icon={ChevronRight} label={t("page.moves.next")} aria-disabled={ply === last} onClick={go(ply + 1)} />
      <IconButton icon={ChevronLast} label={t("page.moves.last")} aria-disabled={ply === last} onClick={go(last)} />
    </div>
  );
}
