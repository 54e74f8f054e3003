import "./course.css";
import {
  ArrowRightLeft,
  Calculator,
  Check,
  Tally1,
  Tally2,
  Tally3,
  Dices,
  DoorOpen,
  Eye,
  Footprints,
  GitFork,
  Pin,
  Route,
  Shield,
  Target,
  MoveUpRight,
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
import { solvedCount } from "./progress";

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
  "first-rook": "R",
  "first-bishop": "B",
  "first-queen": "Q",
  "first-king": "K",
  "first-knight": "N",
  mazes: Route,
  "safe-captures": "p",
  "first-check": Target,
  "first-mate": "k",
  "mini-games": Dices,
  values: Calculator,
  hanging: Hand,
  exchanges: ArrowRightLeft,
  fork: GitFork,
  pin: Pin,
  skewer: MoveUpRight,
  discovery: Eye,
  "mating-patterns": "k",
  "scholars-mate": Shield,
  opening: DoorOpen,
  "active-king": "K",
  "longer-mates": Footprints,
  "two-rooks": "R",
  "lone-queen": "Q",
  "lone-rook": "r",
  "two-bishops": "B",
  hangingPiece: Hand,
  discoveredAttack: Eye,
  mateIn1: Tally1,
  mateIn2: Tally2,
  mateIn3: Tally3,
  backRankMate: "R",
  smotheredMate: "N",
};

/** The picture of a lesson or a theme. */
export function pictureOf(id: string): string | LucideIcon {
  return pictures[id] ?? "P";
}

/** A lesson's picture, in a ring that fills as its exercises are solved. */
export function Emblem({ lesson }: { lesson: Lesson }) {
  return <Medallion picture={pictureOf(lesson.id)} share={solvedCount(lesson) / lesson.exercises.length} />;
}

/** A picture in a ring that is filled from 0 to 1. It is decoration: say the progress in words too. */
export function Medallion({ picture: Picture, share }: { picture: string | LucideIcon; share: number }) {
  return (
    <span class="emblem" style={{ "--share": share }} aria-hidden="true">
      <span class="emblem-disc">
        {typeof Picture === "string" ? <PieceImage piece={Picture} /> : <Picture size="100%" strokeWidth={1.6} />}
      </span>
      {share === 1 && <Check class="emblem-tick" strokeWidth={3.5} />}
    </span>
  );
}
