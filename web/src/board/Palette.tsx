import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/i18n";
import { PieceImage } from "./PieceImage";
import { pieceName, type Piece, type Square } from "./position";

interface PaletteProps {
  pieces: readonly Piece[];
  /** The piece that a click on a square should place. */
  selected: Piece | null;
  onSelect: (piece: Piece | null) => void;
  /** A piece was dragged onto a board. */
  onDrop: (piece: Piece, square: Square) => void;
}

/** Spare pieces, to choose or to drag onto a Board. */
export function Palette({ pieces, selected, onSelect, onDrop }: PaletteProps) {
  const [drag, setDrag] = useState<{ piece: Piece; x: number; y: number } | null>(null);
  const dragged = useRef(false);

  const onPointerDown = (event: PointerEvent) => {
    dragged.current = false;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent, piece: Piece) => {
    const button = event.currentTarget as Element;
    if (!button.hasPointerCapture(event.pointerId)) return;
    dragged.current ||= !button.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (dragged.current) setDrag({ piece, x: event.clientX, y: event.clientY });
  };
  const onPointerUp = (event: PointerEvent, piece: Piece) => {
    const square = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-square");
    if (square) onDrop(piece, square);
  };

  return (
    <div class="palette" role="group" aria-label={t("page.board.palette")}>
      {pieces.map((piece) => (
        <button
          key={piece}
          type="button"
          aria-label={pieceName(piece)}
          aria-pressed={piece === selected}
          onPointerDown={onPointerDown}
          onPointerMove={(event) => onPointerMove(event, piece)}
          onPointerUp={(event) => onPointerUp(event, piece)}
          onLostPointerCapture={() => setDrag(null)}
          onClick={(event) => (!dragged.current || event.detail === 0) && onSelect(piece === selected ? null : piece)}
        >
          <PieceImage piece={piece} />
        </button>
      ))}
      {drag && (
        <div class="palette-drag" style={{ left: `${drag.x}px`, top: `${drag.y}px` }}>
          <PieceImage piece={drag.piece} />
        </div>
      )}
    </div>
  );
}
