import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drag } from "./Pieces";
import { colorOf, squareAtCell, type Color, type Piece, type Placement, type Square } from "./position";

/** What a board lets the user do. With none of it, the board can only be read. */
export interface Handling {
  /** Whether a piece can be picked up. With onMove and without this, all can. */
  movable?: (piece: Piece, square: Square) => boolean;
  /** The squares to point out for the piece in hand. It can be put down on any other too. */
  targets?: (from: Square) => readonly Square[];
  /** Whether choosing another piece of the same side, though it is no target, is a move and not a change of mind. */
  triesOwn?: (from: Square, to: Square) => boolean;
  /** A piece was put on another square. The board shows nothing of it until fen changes. */
  onMove?: (from: Square, to: Square) => void;
  /** Pieces move only by being dragged: a tap or Enter on any square goes to onSquare. */
  dragOnly?: boolean;
  onPickUp?: (square: Square) => void;
  /** A square was chosen with no piece in hand, and nothing was picked up from it. */
  onSquare?: (square: Square) => void;
  /** A piece was dragged off the board, or Delete was pressed on it. */
  onRemove?: (square: Square) => void;
}

/** How far a pointer travels, in squares, before a press becomes a drag. */
const dragThreshold = 0.12;

/** The player's hand: one model of picking up and putting down, for mouse, touch and keyboard. */
export function useHand(placement: Placement, orientation: Color, handling: Handling) {
  const [picked, setPicked] = useState<{ square: Square; piece: Piece } | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<(Drag & { again: boolean; dragging: boolean }) | null>(null);
  const tapped = useRef<Square | null>(null);

  const canLift = (square: Square) => {
    const piece = placement.get(square);
    return piece !== undefined && handling.onMove !== undefined && (handling.movable?.(piece, square) ?? true);
  };
  const held = picked && placement.get(picked.square) === picked.piece && canLift(picked.square) ? picked : null;
  const selected = held?.square ?? null;
  const targets = selected ? (handling.targets?.(selected) ?? []) : [];

  const endDrag = () => {
    press.current = null;
    setDrag(null);
  };
  const release = () => {
    endDrag();
    setPicked(null);
  };
  // The piece in hand was captured, or may no longer be moved.
  const lost = picked !== null && held === null;
  useLayoutEffect(() => {
    if (lost) release();
  }, [lost]);

  const putDown = (from: Square, to: Square) => {
    release();
    handling.onMove?.(from, to);
  };

  /** Acts on a square, and tells whether its piece is now in hand. */
  const choose = (square: Square): boolean => {
    const piece = placement.get(square);
    const liftable = piece !== undefined && canLift(square);
    const changesPiece =
      liftable &&
      held !== null &&
      colorOf(piece) === colorOf(held.piece) &&
      !targets.includes(square) &&
      !handling.triesOwn?.(held.square, square);
    if (held && !changesPiece) {
      putDown(held.square, square);
      return false;
    }
    if (liftable) {
      setPicked({ square, piece });
      handling.onPickUp?.(square);
    } else {
      handling.onSquare?.(square);
    }
    return liftable;
  };

  const locate = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 8;
    const y = ((event.clientY - box.top) / box.height) * 8;
    const inside = x >= 0 && x < 8 && y >= 0 && y < 8;
    return { x, y, square: inside ? squareAtCell(Math.floor(x), Math.floor(y), orientation) : null };
  };

  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      const { x, y, square } = locate(event);
      if (event.button !== 0 || !square) return release();
      // A finger that lands here may mean to scroll the page: nothing is chosen until it lifts.
      tapped.current = event.pointerType === "touch" && !canLift(square) ? square : null;
      if (tapped.current) return;
      const again = square === selected;
      if (!again && !choose(square)) return;
      press.current = { from: square, x, y, again, dragging: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const start = press.current;
      if (!start || !event.isPrimary) return;
      const { x, y } = locate(event);
      start.dragging ||= Math.hypot(x - start.x, y - start.y) > dragThreshold;
      if (start.dragging) setDrag({ from: start.from, x, y });
    },
    onPointerUp(event: PointerEvent) {
      if (!event.isPrimary) return;
      const start = press.current;
      const { square } = locate(event);
      if (square && square === tapped.current) choose(square);
      tapped.current = null;
      if (!start) return;
      if (square === start.from && handling.dragOnly) {
        release();
        return start.dragging ? undefined : handling.onSquare?.(square);
      }
      if (square === start.from) return start.again ? release() : endDrag();
      if (square) return putDown(start.from, square);
      release();
      handling.onRemove?.(start.from);
    },
    onPointerCancel: release,
  };

  /** Like choose, for a key or a screen reader's click. */
  const activate = (square: Square): boolean => {
    if (handling.dragOnly) handling.onSquare?.(square);
    else if (square === selected) release();
    else return choose(square);
    return false;
  };
  return { selected, targets, drag, pointer, canLift, activate, release };
}
