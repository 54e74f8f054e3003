import "./exercise.css";
import { ArrowRight, Eye, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { MoveBoard } from "../../board/MoveBoard";
import { colorOf, pieceName, turnOf } from "../../board/position";
import { useKeys } from "../../browser/keys";
import { playSound } from "../../browser/sounds";
import { capitalised, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { drawingOf, Explanation } from "../../ui/Explanation";
import { Problem } from "../../ui/Problem";
import { Failure, Loading } from "../../ui/States";
import type { Exercise, PossibleMate } from "../../wire.gen";
import { Stars } from "../course/Stars";
import { Answers, Facts } from "./Answers";
import { exerciseDrawing } from "./drawing";
import { Listen } from "./Listen";
import { useFrames } from "./useFrames";
import type { Work } from "./useWork";
import { prompt } from "./voice";

interface ExerciseBoardProps {
  work: Work;
  heading: string;
  /** For a child who cannot read: it speaks, and makes sounds. */
  young?: boolean;
  /** Hints come in steps, and there is no starting again. */
  puzzle?: boolean;
  onNext: () => void;
}

/** One exercise or puzzle: its board, its question and the teacher's replies. */
export function ExerciseBoard({ work, heading, young, puzzle, onNext }: ExerciseBoardProps) {
  const { exercise, error } = work;
  useNarration(exercise, young);
  const { frame, index, dismiss } = useFrames(exercise?.feedback);
  // Each answer of the server is a new object, and so brings the exercise's own position back.
  const [shown, setShown] = useState<PossibleMate>();
  useKeys({ p: exercise && (() => announce(exercise.spoken)) });
  if (!exercise) return error ? <Failure text={error.message} onRetry={work.retry} /> : <Loading />;

  const { feedback, solved, lost, kingless } = exercise;
  const mate = feedback?.mate;
  const showsMate = mate !== undefined && mate === shown;
  const toggleMate = () => {
    setShown(showsMate ? undefined : mate);
    announce((showsMate ? exercise : mate)?.spoken ?? "");
  };
  const input = solved || lost || showsMate || frame ? "none" : exercise.input;
  const refuting = frame && !feedback?.right;
  const scene = frame
    ? {
        fen: frame.fen,
        lastMove: frame.last,
        check: frame.check,
        ...drawingOf(refuting && index === 0 ? feedback : null),
      }
    : { fen: exercise.fen, lastMove: exercise.last, check: exercise.check, ...exerciseDrawing(exercise) };
  const board = showsMate ? (
    <Board fen={mate.fen} check={mate.check} orientation={exercise.view} />
  ) : (
    <MoveBoard
      {...scene}
      orientation={exercise.view}
      legal={exercise.legal}
      movable={kingless || puzzle ? (piece) => colorOf(piece) === turnOf(exercise.fen) : undefined}
      onMove={input === "move" ? work.answer : undefined}
      onSquare={refuting ? dismiss : input === "square" ? work.answer : undefined}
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
      <div class="row exercise-tools">
        <Button variant="quiet" small icon={Lightbulb} disabled={solved || lost} onClick={work.askHint}>
          {t("page-course.hint")}
        </Button>
        {!puzzle && (
          <Button variant="quiet" small icon={RotateCcw} onClick={work.restart}>
            {t("page-course.restart")}
          </Button>
        )}
        {young && <Listen text={exercise.text} />}
      </div>
      <Reply work={work} exercise={exercise} onNext={onNext}>
        {mate && (
          <Button small icon={showsMate ? Undo2 : Eye} onClick={toggleMate}>
            {t(showsMate ? "page-course.mate.hide" : "page-course.mate.show")}
          </Button>
        )}
        {refuting && (
          <Button small icon={Undo2} onClick={dismiss}>
            {t("page-course.take-back")}
          </Button>
        )}
      </Reply>
      <details class="exercise-words">
        <summary>{t("page-course.in-words")}</summary>
        <p>{(showsMate ? mate : exercise).spoken}</p>
      </details>
    </BoardLayout>
  );
}

/** Says each answer of the server aloud: the question at first, then the corrections. */
function useNarration(exercise?: Exercise, young?: boolean): void {
  useEffect(() => {
    if (!exercise) return;
    const { feedback, advice, solved, lost, note, hand } = exercise;
    const parts = [
      solved && t("page-course.right"),
      advice ?? feedback?.text ?? exercise.text,
      note,
      hand && t("page-course.place", { Piece: capitalised(pieceName(hand)) }),
    ];
    const text = parts.filter(Boolean).join(" ");
    announce(text);
    if (young && (feedback || advice)) prompt(text);
    if (young && feedback) playSound(solved ? "end" : feedback.right && !lost ? "move" : "refusal");
  }, [exercise, young]);
}

interface ReplyProps extends Pick<ExerciseBoardProps, "work" | "onNext"> {
  exercise: Exercise;
  /** Buttons that go with the correction. */
  children: ComponentChildren;
}

function Reply({ work: { error, retry, restart }, exercise, onNext, children }: ReplyProps) {
  const { feedback, advice, solved, lost, earned } = exercise;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (exercise.solved || exercise.lost)
      box.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [exercise, error]);
  if (!error && !advice && !feedback && !solved && !lost) return null;
  return (
    <div ref={box} class="reply" data-solved={solved}>
      {error && <Problem error={error} onRetry={retry} />}
      {!error && advice && <Explanation explanation={{ text: advice }} />}
      {!error && feedback && (
        <Explanation
          noLesson={!lost}
          explanation={feedback}
          tone={feedback.right && !lost ? "success" : "refusal"}
          title={
            solved ? (
              <>
                {t("page-course.right")} {earned && <Stars earned={earned} />}
              </>
            ) : undefined
          }
        >
          {children}
        </Explanation>
      )}
      {solved && (
        <Button variant="primary" icon={ArrowRight} onClick={onNext}>
          {t("page-course.next")}
        </Button>
      )}
      {lost && (
        <Button variant="primary" icon={RotateCcw} onClick={restart}>
          {t("page-course.play-again")}
        </Button>
      )}
    </div>
  );
}
