import { ArrowRight, Eye, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { MoveBoard } from "../../board/MoveBoard";
import { pieceName } from "../../board/position";
import { capitalised, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import { Failure, Loading } from "../../ui/States";
import type { Exercise, PossibleMate } from "../../wire.gen";
import { Answers, Facts } from "./Answers";
import { exerciseDrawing } from "./drawing";
import { useExercise, type Work } from "./useExercise";

interface ExerciseBoardProps {
  lesson: string;
  id: string;
  heading: string;
  onSolved: () => void;
  onNext: () => void;
}

/** One exercise: its board, its question and the teacher's replies. */
export function ExerciseBoard({ lesson, id, heading, onSolved, onNext }: ExerciseBoardProps) {
  const work = useExercise(lesson, id);
  const { exercise, error } = work;
  useNarration(exercise);
  const solved = exercise?.solved;
  const mate = exercise?.feedback?.mate;
  // Each answer of the server is a new object, and so brings the exercise's own position back.
  const [shown, setShown] = useState<PossibleMate>();
  const showsMate = mate !== undefined && mate === shown;
  const toggleMate = () => {
    setShown(showsMate ? undefined : mate);
    announce((showsMate ? exercise : mate)?.spoken ?? "");
  };
  useEffect(() => {
    if (solved) onSolved();
  }, [solved, onSolved]);

  if (!exercise) return error ? <Failure text={error.message} onRetry={work.reload} /> : <Loading />;
  const input = solved ? "none" : exercise.input;
  const board = showsMate ? (
    <Board fen={mate.fen} check={mate.check} orientation={exercise.view} />
  ) : (
    <MoveBoard
      fen={exercise.fen}
      orientation={exercise.view}
      lastMove={exercise.last}
      check={exercise.check}
      legal={exercise.legal}
      onMove={input === "move" ? work.answer : undefined}
      onSquare={input === "square" ? work.answer : undefined}
      {...exerciseDrawing(exercise)}
    />
  );
  return (
    <BoardLayout board={board}>
      <div class="question" data-solved={solved}>
        <h2 class="eyebrow">{heading}</h2>
        <p>{exercise.text}</p>
      </div>
      <Facts exercise={exercise} />
      {!solved && <Answers exercise={exercise} missed={work.missed} onAnswer={work.answer} />}
      <Reply exercise={exercise} error={error} onNext={onNext}>
        {mate && (
          <Button small icon={showsMate ? Undo2 : Eye} onClick={toggleMate}>
            {t(showsMate ? "page-course.mate.hide" : "page-course.mate.show")}
          </Button>
        )}
      </Reply>
      <div class="row exercise-tools">
        {!solved && (
          <Button variant="quiet" small icon={Lightbulb} onClick={work.askHint}>
            {t("page-course.hint")}
          </Button>
        )}
        <Button variant="quiet" small icon={RotateCcw} onClick={work.restart}>
          {t("page-course.restart")}
        </Button>
      </div>
      <details class="exercise-words">
        <summary>{t("page-course.in-words")}</summary>
        <p>{(showsMate ? mate : exercise).spoken}</p>
      </details>
    </BoardLayout>
  );
}

function hintText({ hint }: Exercise): string | undefined {
  return hint && t("page-course.hint.text", { Step: hint.text });
}

/** Says each answer of the server aloud: the question at first, then the corrections. */
function useNarration(exercise?: Exercise): void {
  useEffect(() => {
    if (!exercise) return;
    const { feedback, solved, note, hand } = exercise;
    const main = hintText(exercise) ?? feedback?.text ?? exercise.text;
    const parts = [
      solved && t("page-course.right"),
      main,
      note,
      hand && t("page-course.place", { Piece: capitalised(pieceName(hand)) }),
    ];
    announce(parts.filter(Boolean).join(" "));
  }, [exercise]);
}

interface ReplyProps {
  exercise: Exercise;
  error: Work["error"];
  onNext: () => void;
  /** Buttons that go with the correction. */
  children: ComponentChildren;
}

function Reply({ exercise, error, onNext, children }: ReplyProps) {
  const { feedback, solved } = exercise;
  const hint = hintText(exercise);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) announce(error.message);
    if (exercise.solved) box.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [exercise, error]);
  if (!error && !hint && !feedback && !solved) return null;
  return (
    <div ref={box} class="reply" data-solved={solved}>
      {error && <Explanation explanation={error.explanation} tone="ruling" />}
      {!error && hint && <Explanation explanation={{ text: hint }} />}
      {!error && feedback && (
        <Explanation
          noLesson
          explanation={feedback}
          tone={feedback.right ? "success" : "refusal"}
          title={solved ? t("page-course.right") : undefined}
        >
          {children}
        </Explanation>
      )}
      {solved && (
        <Button variant="primary" icon={ArrowRight} onClick={onNext}>
          {t("page-course.next")}
        </Button>
      )}
    </div>
  );
}
