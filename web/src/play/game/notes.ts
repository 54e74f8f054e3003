import type { Explained } from "../../ui/Explanation";
import type { Created } from "../../wire.gen";

let latest: Pick<Created, "id" | "notes"> | undefined;

/** Holds what the server said of a new game's position, such as a castling right dropped, until its screen opens. */
export function keepNotes({ id, notes }: Created): void {
  latest = { id, notes };
}

/** The notes on a game just created here, as one explanation. They are given once. */
export function takeNotes(game: string): Explained | undefined {
  const notes = (latest?.id === game && latest.notes) || [];
  latest = undefined;
  const [first] = notes;
  return first && { ...first, text: notes.map(({ text }) => text).join(" ") };
}
