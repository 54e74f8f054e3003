// Edits to the text of a FEN. Whether the result makes sense is for the server to say.
import { colorOf, kingSquare, pieceOf, placementFen, placementOf, type Placement } from "../../board/position";

export interface Fields {
  board: string;
  turn: string;
  castling: string;
  enPassant: string;
  counters: string;
}

export const emptyFen = "8/8/8/8/8/8/8/8 w - - 0 1";

export const castlingRights = ["K", "Q", "k", "q"] as const;
export type CastlingRight = (typeof castlingRights)[number];

export function fieldsOf(fen: string): Fields {
  const [board = "", turn = "w", castling = "-", enPassant = "-", ...counters] = fen.trim().split(/\s+/);
  return { board, turn, castling, enPassant, counters: counters.join(" ") || "0 1" };
}

export function withFields(fen: string, changes: Partial<Fields>): string {
  const { board, turn, castling, enPassant, counters } = { ...fieldsOf(fen), ...changes };
  return [board, turn, castling, enPassant, counters].join(" ");
}

export function withPlacement(fen: string, change: (placement: Placement) => void): string {
  const placement = placementOf(fen.trim());
  change(placement);
  return withFields(fen, { board: placementFen(placement) });
}

/** The letter that stands for a right in the castling field. Chess960 may name the rook's file instead of K or Q. */
export function castlingLetter(fen: string, right: CastlingRight): string | undefined {
  const color = colorOf(right);
  const kingFile = kingSquare(fen.trim(), color)?.charAt(0) ?? "e";
  const rightOf = (file: string) => pieceOf(color, file.toLowerCase() > kingFile ? "k" : "q");
  const letters = fieldsOf(fen).castling.match(color === "white" ? /[KQA-H]/g : /[kqa-h]/g) ?? [];
  return letters.find((letter) => (/[kq]/i.test(letter) ? letter : rightOf(letter)) === right);
}

export function withCastling(fen: string, right: CastlingRight, granted: boolean): string {
  const letters = castlingRights.map((each) => (each === right ? granted && right : castlingLetter(fen, each)));
  return withFields(fen, { castling: letters.filter(Boolean).join("") || "-" });
}
