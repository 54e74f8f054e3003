import "./course.css";
import {
  ArrowRightLeft,
  Check,
  Flag,
  Grid3x3,
  Hand,
  Handshake,
  Hourglass,
  Lock,
  PenLine,
  Repeat,
  Scale,
  Timer,
  type LucideIcon,
} from "lucide-preact";
import { PieceImage } from "../../board/PieceImage";
import type { Lesson } from "../../wire.gen";
import { isFinished, solvedCount } from "./progress";

/** A FEN letter, or an icon. */
const pictures: Record<string, string | LucideIcon> = {
  board: Grid3x3,
  turns: ArrowRightLeft,
  pieces: "N",
  pawn: "P",
  "en-passant": "p",
  promotion: "Q",
  castling: "R",
  check: "K",
  mate: "k",
  "resign-and-offer": Handshake,
  repetition: Repeat,
  "fifty-moves": Hourglass,
  "touch-move": Hand,
  clock: Timer,
  irregularities: Scale,
  notation: PenLine,
  "dead-position": Lock,
  "flag-fall": Flag,
};

/** A lesson's picture, in a ring that fills as its exercises are solved. It is decoration: say the progress in words too. */
export function Emblem({ lesson }: { lesson: Lesson }) {
  const Picture = pictures[lesson.id] ?? "P";
  return (
    <span class="emblem" style={{ "--share": solvedCount(lesson) / lesson.exercises.length }} aria-hidden="true">
      <span class="emblem-disc">
        {typeof Picture === "string" ? <PieceImage piece={Picture} /> : <Picture size="100%" strokeWidth={1.6} />}
      </span>
      {isFinished(lesson) && <Check class="emblem-tick" strokeWidth={3.5} />}
    </span>
  );
}
