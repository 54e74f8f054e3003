import "./course.css";
import { Check } from "lucide-preact";
import { PieceImage } from "../board/PieceImage";
import type { Lesson } from "../wire.gen";
import { isFinished, solvedCount } from "./progress";

/** A lesson's piece, in a ring that fills as its exercises are solved. It is decoration: say the progress in words too. */
export function Emblem({ lesson }: { lesson: Lesson }) {
  return (
    <span class="emblem" style={{ "--share": solvedCount(lesson) / lesson.exercises.length }} aria-hidden="true">
      <span class="emblem-disc">
        <PieceImage piece={lesson.piece} />
      </span>
      {isFinished(lesson) && <Check class="emblem-tick" strokeWidth={3.5} />}
    </span>
  );
}
