import { useLayoutEffect, useState } from "preact/hooks";
import type { Castling } from "../wire.gen";
import { Board, type BoardProps } from "./Board";
import { colorOf, placementOf, squaresOf, type Square } from "./position";
import { PromotionPicker } from "./PromotionPicker";

export interface MoveBoardProps extends Omit<BoardProps, "onMove"> {
  /** The legal moves in UCI, to point out targets. Leave it out to give no help. */
  legal?: readonly string[] | null;
  /** The legal castlings, so that putting the king on its rook, or where it ends, plays one. */
  castlings?: readonly Castling[];
  /** Under touch-move, choosing the king and then a rook is two touches, unless it is a legal castling. */
  touchMove?: boolean;
  /** A move was tried, legal or not. Leave it out to lock the board. */
  onMove?: (uci: string) => void;
}

/** A Board that speaks UCI, and asks which piece a pawn becomes. */
export function MoveBoard({ legal, castlings = [], touchMove, onMove, children, ...board }: MoveBoardProps) {
  const [promoting, setPromoting] = useState<string | null>(null);
  const locked = !onMove;
  useLayoutEffect(() => setPromoting(null), [board.fen, locked]);

  const tryMove = (from: Square, to: Square) => {
    const lastStep = { P: /^.7.8$/, p: /^.2.1$/ }[placementOf(board.fen).get(from) ?? ""];
    const promotes = legal ? legal.includes(`${from}${to}q`) : lastStep?.test(from + to);
    if (promotes) setPromoting(from + to);
    else if (legal?.includes(from + to)) onMove?.(from + to);
    else
      onMove?.(
        castlings.find(({ king, king_to, rook }) => king === from && (rook === to || king_to === to))?.uci ?? from + to,
      );
  };
  const targets = (from: Square) =>
    [...(legal ?? []), ...castlings.map(({ king, rook }) => king + rook)]
      .filter((uci) => uci.startsWith(from))
      .map((uci) => squaresOf(uci).to);
  // Someone who chooses the king and then a rook, both where they began, means to castle, and is owed the reason if they may not.
  const meansToCastle = (from: Square, to: Square) => {
    const placement = placementOf(board.fen);
    return !touchMove && /^(Ke1R[ah]1|ke8r[ah]8)$/.test(`${placement.get(from)}${from}${placement.get(to)}${to}`);
  };

  return (
    <Board targets={targets} triesOwn={meansToCastle} {...board} onMove={onMove && tryMove}>
      {promoting && (
        <PromotionPicker
          square={squaresOf(promoting).to}
          color={colorOf(placementOf(board.fen).get(squaresOf(promoting).from) ?? "P")}
          orientation={board.orientation ?? "white"}
          onCancel={() => setPromoting(null)}
          onPick={(letter) => {
            setPromoting(null);
            onMove?.(promoting + letter);
          }}
        />
      )}
      {children}
    </Board>
  );
}
