// Where pieces stand, and nothing of how they move: the rules are the server's.
import { t } from "../i18n/i18n";

export type Color = "white" | "black";
/** "a1" to "h8". */
export type Square = string;
/** A FEN letter: upper case for White. */
export type Piece = string;
export type Placement = Map<Square, Piece>;
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export const startFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const files = "abcdefgh";
const eight = [0, 1, 2, 3, 4, 5, 6, 7];
const roles: Record<string, Role> = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const colorOf = (piece: Piece): Color => (piece === piece.toUpperCase() ? "white" : "black");
export const roleOf = (piece: Piece): Role => roles[piece.toLowerCase()] ?? "pawn";
export const pieceOf = (color: Color, letter: string): Piece =>
  color === "white" ? letter.toUpperCase() : letter.toLowerCase();
export const turnOf = (fen: string): Color => (fen.split(" ")[1] === "b" ? "black" : "white");

/** "white knight", in the page's language. */
export function pieceName(piece: Piece): string {
  return t(`page.piece.${colorOf(piece)}-${roleOf(piece)}`);
}

/** The column and row of a square on screen, from 0 at the top left. */
export function cellOf(square: Square, orientation: Color): [column: number, row: number] {
  const file = files.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return orientation === "white" ? [file, 7 - rank] : [7 - file, rank];
}

export function squareAtCell(column: number, row: number, orientation: Color): Square {
  return orientation === "white" ? files.charAt(column) + (8 - row) : files.charAt(7 - column) + (row + 1);
}

/** The squares as they are seen, row by row from the top. */
export function rowsOf(orientation: Color): Square[][] {
  return eight.map((row) => eight.map((column) => squareAtCell(column, row, orientation)));
}

/** Reads the first field of a FEN. */
export function placementOf(fen: string): Placement {
  const placement: Placement = new Map();
  const ranks = (fen.split(" ")[0] ?? "").split("/").slice(0, 8);
  ranks.forEach((rank, row) => {
    const cells = rank.replaceAll(/\d/g, (count) => " ".repeat(Number(count)));
    for (const column of eight) {
      const piece = cells.charAt(column);
      if (piece.toLowerCase() in roles) placement.set(squareAtCell(column, row, "white"), piece);
    }
  });
  return placement;
}

/** Writes the first field of a FEN. */
export function placementFen(placement: Placement): string {
  return rowsOf("white")
    .map((row) => row.map((square) => placement.get(square) ?? " ").join(""))
    .join("/")
    .replaceAll(/ +/g, (gap) => String(gap.length));
}

export function kingSquare(fen: string, color: Color): Square | undefined {
  return [...placementOf(fen)].find(([, piece]) => piece === pieceOf(color, "k"))?.[0];
}

/** The two squares of a move in UCI. */
export function squaresOf(uci: string): { from: Square; to: Square } {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4) };
}
