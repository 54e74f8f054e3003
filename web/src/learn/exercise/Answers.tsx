import { useState } from "preact/hooks";
import { PieceImage } from "../../board/PieceImage";
import { pieceName } from "../../board/position";
import { capitalised, t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import type { Exercise } from "../../wire.gen";
import { ClockDials } from "../course/ClockDials";

/** What goes with the question: the clocks, the moves so far, the piece to place, the answers found. */
export function Facts({ exercise: { clocks, note, hand, found, wanted, solved } }: { exercise: Exercise }) {
  return (
    <>
      {clocks && <ClockDials clocks={clocks} />}
      {note && <p class="exercise-note">{note}</p>}
      {hand && (
        <p class="exercise-hand">
          <PieceImage piece={hand} size={48} />
          {t("page-course.place", { Piece: capitalised(pieceName(hand)) })}
        </p>
      )}
      {wanted && !hand && !solved && (
        <ul class="exercise-found" aria-label={t("page-course.found", { Count: found.length, Total: wanted })}>
          {Array.from({ length: wanted }, (_, index) => (
            <li key={index} data-found={index < found.length}>
              {found[index]?.text ?? "?"}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface AnswersProps {
  exercise: Exercise;
  missed: string[];
  onAnswer: (step: string) => void;
}

/** The ways to answer that are not on the board. A choice that was wrong is struck out. */
export function Answers({ exercise, missed, onAnswer }: AnswersProps) {
  if (exercise.input === "text") return <WrittenAnswer onAnswer={onAnswer} />;
  if (exercise.options.length === 0) return null;
  return (
    <div class="exercise-options" role="group" aria-label={t("page-course.answers")}>
      {exercise.options.map(({ id, text }) => (
        <Button key={id} data-option={id} data-missed={missed.includes(id)} onClick={() => onAnswer(id)}>
          {text}
        </Button>
      ))}
    </div>
  );
}

function WrittenAnswer({ onAnswer }: { onAnswer: (step: string) => void }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) onAnswer(text.trim());
  };
  return (
    <form class="exercise-written" onSubmit={submit}>
      <TextField code label={t("page-course.written")} value={text} onInput={setText} maxLength={16} />
      <Button type="submit" variant="primary">
        {t("page-course.check")}
      </Button>
    </form>
  );
}
