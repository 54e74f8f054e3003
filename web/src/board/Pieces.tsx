import { useRef } from "preact/hooks";
import { PieceImage } from "./PieceImage";
import { cellOf, type Color, type Piece, type Placement, type Square } from "./position";

interface Standing {
  id: number;
  piece: Piece;
  square: Square;
}

/** A piece in the hand, and where its centre is, in squares from the top left. */
export interface Drag {
  from: Square;
  x: number;
  y: number;
}

let nextId = 0;

function distance(a: Square, b: Square): number {
  const [ax, ay] = cellOf(a, "white");
  const [bx, by] = cellOf(b, "white");
  return Math.hypot(ax - bx, ay - by);
}

/** Gives each piece the identity of its like that left the nearest square, so that it slides from there. */
function follow(before: Standing[], placement: Placement): Standing[] {
  const stayed = before.filter(({ square, piece }) => placement.get(square) === piece);
  const left = new Set(before.filter((standing) => !stayed.includes(standing)));
  const arrived = [...placement]
    .filter(([square]) => !stayed.some((standing) => standing.square === square))
    .map(([square, piece]) => {
      const [origin] = [...left]
        .filter((standing) => standing.piece === piece)
        .toSorted((a, b) => distance(a.square, square) - distance(b.square, square));
      if (origin) left.delete(origin);
      return { id: origin?.id ?? nextId++, piece, square };
    });
  // An element that changed place in the document would lose its transition.
  return [...stayed, ...arrived].toSorted((a, b) => a.id - b.id);
}

interface PiecesProps {
  placement: Placement;
  orientation: Color;
  drag: Drag | null;
}

export function Pieces({ placement, orientation, drag }: PiecesProps) {
  const pieces = useRef<Standing[]>([]);
  pieces.current = follow(pieces.current, placement);
  return (
    <div class="board-pieces" key={orientation}>
      {pieces.current.map(({ id, piece, square }) => {
        const held = drag?.from === square;
        const [x, y] = held ? [drag.x - 0.5, drag.y - 0.5] : cellOf(square, orientation);
        return (
          <div key={id} class="board-piece" data-held={held} style={{ translate: `${x * 100}% ${y * 100}%` }}>
            <PieceImage piece={piece} />
          </div>
        );
      })}
    </div>
  );
}
