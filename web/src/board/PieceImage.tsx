import { assetAddress } from "../browser/assets";
import "./board.css";
import { colorOf, type Piece } from "./position";

/** The address of a piece's drawing, which is 40 units square. */
export function spriteOf(piece: Piece): string {
  return `${assetAddress("pieces.svg")}#${colorOf(piece).charAt(0)}${piece.toLowerCase()}`;
}

/** A piece that fills its parent, or is size pixels square. Screen readers skip it. */
export function PieceImage({ piece, size }: { piece: Piece; size?: number }) {
  return (
    <svg class="piece-image" viewBox="0 0 40 40" width={size ?? "100%"} height={size ?? "100%"} aria-hidden="true">
      <use href={spriteOf(piece)} />
    </svg>
  );
}
