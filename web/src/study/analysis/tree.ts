// Ways to move about a recorded game. A place is so many moves into a branch; only the main line has a place 0.
import type { GameRecord, RecordMove, RecordPlace, ReviewSlip } from "../../wire.gen";

export type Place = RecordPlace;

export const startPlace: Place = { branch: 0, moves: 0 };

export const samePlace = (a: Place, b: Place): boolean => a.branch === b.branch && a.moves === b.moves;

/** The move that leads to a place. */
export function moveAt(record: GameRecord, { branch, moves }: Place): RecordMove | undefined {
  return record.branches[branch]?.moves[moves - 1];
}

export function previous(record: GameRecord, { branch, moves }: Place): Place {
  return moves > 1 ? { branch, moves: moves - 1 } : (record.branches[branch]?.from ?? startPlace);
}

export function last(record: GameRecord, { branch }: Place): Place {
  return { branch, moves: record.branches[branch]?.moves.length ?? 0 };
}

export function next(record: GameRecord, place: Place): Place {
  return { ...place, moves: Math.min(place.moves + 1, last(record, place).moves) };
}

/** Where each recorded move from a place leads: the line's own first, then its variations. */
export function continuations(record: GameRecord, place: Place): Place[] {
  const withVariations = (to: Place): Place[] => [
    to,
    ...(moveAt(record, to)?.variations ?? []).flatMap((branch) => withVariations({ branch, moves: 1 })),
  ];
  const ahead = next(record, place);
  return samePlace(ahead, place) ? [] : withVariations(ahead);
}

/** The place reached by the next or the previous alternative to the last move. */
export function sibling(record: GameRecord, place: Place, step: 1 | -1): Place {
  const choices = place.moves === 0 ? [] : continuations(record, previous(record, place));
  const index = choices.findIndex((choice) => samePlace(choice, place));
  return choices.at((index + step) % choices.length) ?? place;
}

/** How many moves of the main line lead to a place, or to the variation that it is in. */
export function mainLinePly(record: GameRecord, place: Place): number {
  return place.branch === 0 ? place.moves : mainLinePly(record, record.branches[place.branch]?.from ?? startPlace);
}

/** The place itself, or the nearest one if the game no longer has it. */
export function nearest(record: GameRecord, { branch, moves }: Place): Place {
  const length = record.branches[branch]?.moves.length;
  if (length === undefined || !(moves > 0)) return startPlace;
  return { branch, moves: Math.min(Math.floor(moves), length) };
}

/** The moves that lead to a place. */
export function movesTo(record: GameRecord, { branch, moves }: Place): RecordMove[] {
  const { from, moves: own = [] } = record.branches[branch] ?? {};
  return [...(from && branch > 0 ? movesTo(record, from) : []), ...own.slice(0, moves)];
}

export const fenAt = (record: GameRecord, place: Place): string => moveAt(record, place)?.ply.fen ?? record.fen;

/** A glyph in signs that every font has. */
export const signOf = (glyph: string): string => ({ "⩲": "+=", "⩱": "=+" })[glyph] ?? glyph.replace("-", "−");

const slipGlyphs: Record<string, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The sign that judges a move: its annotator's, or else the review's. */
export function verdictOn({ glyphs }: RecordMove, slip?: ReviewSlip): string | undefined {
  return glyphs?.find((glyph) => /^[!?]/.test(glyph)) ?? (slip && slipGlyphs[slip.judgement]);
}

/** "12. Nf3" or "12… Nf6". */
export const labelOf = (move: RecordMove): string => `${numberOf(move)} ${move.ply.san}`;

/** A single line break is only the layout of the file; a blank line parts two paragraphs. */
export function proseOf(comments: string[] = []): string {
  return comments.join(" ").replaceAll(/\s+/g, (gap) => (gap.split("\n").length > 2 ? "\n" : " "));
}

/** "12." or "12…". */
export function numberOf({ ply }: RecordMove): string {
  return `${ply.number}${ply.side === "white" ? "." : "…"}`;
}
