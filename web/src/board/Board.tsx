import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { announce } from "../ui/announcer";
import { Ground, Overlay, type Scene } from "./Drawing";
import { Pieces } from "./Pieces";
import { cellOf, pieceName, placementOf, rowsOf, squareAtCell, type Color, type Square } from "./position";
import { useHand, type Handling } from "./useHand";

export interface BoardProps extends Scene, Handling {
  label?: string;
  /** Keeps the targets from being pointed out. They still tell castling from a change of piece. */
  hideTargets?: boolean;
  /** Laid over the board. */
  children?: ComponentChildren;
}

const cursorKeys: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

const onBoard = (n: number) => Math.max(0, Math.min(7, n));

function step(square: Square, [right, down]: [number, number], orientation: Color): Square {
  const [column, row] = cellOf(square, orientation);
  return squareAtCell(onBoard(column + right), onBoard(row + down), orientation);
}

/**
 * A board that knows no rule, as wide as its parent. It shows a scene and reports what the user tries, by
 * drag, click, touch or keyboard. To a screen reader it is a grid of named squares with one tab stop.
 */
export function Board(props: BoardProps) {
  const { fen, orientation = "white", marks = [] } = props;
  const placement = useMemo(() => placementOf(fen), [fen]);
  const hand = useHand(placement, orientation, props);
  const [cursor, setCursor] = useState(orientation === "white" ? "e2" : "e7");
  const grid = useRef<HTMLDivElement>(null);
  const pressedAt = useRef(-Infinity);
  const helpId = useId();
  const targets = props.hideTargets ? [] : hand.targets;

  // Whoever cannot see the dots would have to cross the whole board to find them.
  const activate = (square: Square) => {
    const piece = placement.get(square);
    if (!hand.activate(square) || !piece) return;
    const open = [...new Set(props.hideTargets ? [] : props.targets?.(square))];
    const where = open.length > 0 ? t("page.board.targets", { Squares: open.toSorted().join(", ") }) : "";
    announce(`${t("page.board.in-hand", { Piece: pieceName(piece) })} ${where}`);
  };

  const onKeyDown = (event: KeyboardEvent, square: Square) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = cursorKeys[event.key];
    if (direction)
      grid.current?.querySelector<HTMLElement>(`[data-square="${step(square, direction, orientation)}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") activate(square);
    else if (event.key === "Escape" && hand.selected) hand.release();
    else if (event.key === "Delete" || event.key === "Backspace") props.onRemove?.(square);
    else return;
    event.preventDefault();
  };

  const describe = (square: Square) => {
    const piece = placement.get(square);
    return [
      square,
      piece && pieceName(piece),
      square === props.check && t("page.board.check"),
      targets.includes(square) && t("page.board.target"),
      ...marks.filter((mark) => mark.square === square).map((mark) => t(`page.board.mark.${mark.kind}`)),
    ]
      .filter(Boolean)
      .join(", ");
  };

  const notePress = (event: PointerEvent) => (pressedAt.current = event.timeStamp);
  // Some screen readers and voice controls send a click with no pointer events before it.
  const onClick = (event: MouseEvent, square: Square) => event.timeStamp - pressedAt.current > 500 && activate(square);

  return (
    <div class="board" data-orientation={orientation} data-dragging={hand.drag !== null} onPointerUpCapture={notePress}>
      <svg class="board-layer" viewBox="0 0 8 8" aria-hidden="true">
        <Ground {...props} />
      </svg>
      <div
        ref={grid}
        class="board-grid"
        role="grid"
        aria-label={props.label ?? t("page.board.label")}
        aria-describedby={helpId}
        {...hand.pointer}
        // A click must not take the focus: the arrow keys would stop stepping through the moves.
        onMouseDown={(event) => event.preventDefault()}
      >
        {rowsOf(orientation).map((row, index) => (
          <div key={index} role="row">
            {row.map((square) => (
              <div
                key={square}
                role="gridcell"
                tabIndex={square === cursor ? 0 : -1}
                aria-label={describe(square)}
                aria-selected={square === hand.selected}
                data-square={square}
                data-piece={placement.get(square)}
                data-target={targets.includes(square) || undefined}
                data-liftable={hand.canLift(square) || undefined}
                onFocus={() => setCursor(square)}
                onKeyDown={(event) => onKeyDown(event, square)}
                onClick={(event) => onClick(event, square)}
              />
            ))}
          </div>
        ))}
      </div>
      <Pieces placement={placement} orientation={orientation} drag={hand.drag} />
      <svg class="board-layer" viewBox="0 0 8 8" aria-hidden="true">
        <Overlay {...props} />
      </svg>
      <p id={helpId} hidden>
        {t("page.board.help")}
      </p>
      {props.children}
    </div>
  );
}
