import type { Ply, State } from "../../web/src/wire.gen";

export function pliesOf(moves: string): Ply[] {
  return moves.split(" ").map((uci) => ({ uci, fen: `after ${uci}` }) as Ply);
}

/** A game with only what the page's logic reads. */
export function stateOf(moves: string, more: Partial<State> = {}): State {
  const plies = pliesOf(moves);
  const known = { id: "game", seq: plies.length, start: { fen: "start" }, notices: [], moves: moves.split(" "), plies };
  return { ...known, ...more } as State;
}
