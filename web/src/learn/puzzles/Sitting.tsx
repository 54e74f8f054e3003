// The parts of a screen on which puzzles are solved.
import "../course/lesson.css";
import { PartyPopper, Puzzle as PuzzleIcon, SkipForward } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { call } from "../../api/call";
import { usePlace } from "../../app/place";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { IconButton, LinkButton } from "../../ui/Button";
import type { ListedPuzzle, Puzzle } from "../../wire.gen";
import { Medallion } from "../course/Emblem";
import { keepResults, utcOffset } from "../course/progress";
import { BackToClass, WayBack } from "../course/WayBack";
import { ExerciseBoard } from "../exercise/ExerciseBoard";
import { useWork } from "../exercise/useWork";
import { NextCard, Weakness, WithLearning } from "../home/Learning";

interface SittingProps {
  title: string;
  /** The address of the game that the puzzles come from, which is then the way back. */
  game?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Sitting({ title, game, tools, children }: SittingProps) {
  useTitle(title);
  return (
    <div class="lesson immersive">
      <header class="lesson-bar">
        <WayBack href={game ?? "/learn/puzzles"} label={t(game ? "page-course.back-to-game" : "page-puzzles.title")} />
        {title && <h1>{title}</h1>}
        {tools && <div class="sitting-tools">{tools}</div>}
      </header>
      <div tabIndex={-1} data-keeps-focus>
        {children}
      </div>
    </div>
  );
}

interface PuzzleBoardProps {
  puzzle: Puzzle;
  /** Its place in the sitting, from 1. Give it as the key too. */
  number: number;
  onNext: () => void;
}

export function PuzzleBoard({ puzzle, number, onNext }: PuzzleBoardProps) {
  const work = useWork(`${number} ${puzzle.fen}`, async (attempt, { hints, failed }) => {
    const exercise = await call("tryPuzzle", { body: { ...attempt, puzzle, hints, failed, utc_offset: utcOffset() } });
    if (exercise.result) keepResults([exercise.result]);
    return exercise;
  });
  return <ExerciseBoard puzzle work={work} heading={t("page-course.exercise", { Number: number })} onNext={onNext} />;
}

interface PuzzleSeriesProps extends Pick<SittingProps, "title" | "game"> {
  puzzles: ListedPuzzle[];
  /** What to say if there is none. */
  empty: string;
}

/** Puzzles in order, from the first that has not been tried today. */
export function PuzzleSeries({ puzzles, empty, ...sitting }: PuzzleSeriesProps) {
  const untried = puzzles.findIndex(({ tried }) => !tried);
  const [index, setIndex] = usePlace("puzzle", untried < 0 ? puzzles.length : untried);
  const puzzle = puzzles[index]?.puzzle;
  if (!puzzle) {
    return (
      <Sitting {...sitting}>
        <Finished text={puzzles.length > 0 ? t("page-puzzles.finished") : empty} />
      </Sitting>
    );
  }
  const next = () => {
    setIndex(index + 1);
    scrollTo(0, 0);
  };
  const tools = (
    <>
      {t("page-puzzles.place", { Number: index + 1, Total: puzzles.length })}
      <IconButton icon={SkipForward} label={t("page-puzzles.skip")} onClick={next} />
    </>
  );
  return (
    <Sitting {...sitting} tools={tools}>
      <PuzzleBoard key={index} puzzle={puzzle} number={index + 1} onNext={next} />
    </Sitting>
  );
}

export function Finished({ text, children }: { text: string; children?: ComponentChildren }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="lesson-ending">
      <Medallion picture={PartyPopper} share={1} />
      <p class="prose">{text}</p>
      <WithLearning>
        {(learning, courses) => (
          <>
            <NextCard next={learning.next} courses={courses} />
            <Weakness learning={learning} />
          </>
        )}
      </WithLearning>
      {children ?? (
        <LinkButton icon={PuzzleIcon} href="/learn/puzzles/mixed">
          {t("page-puzzles.mixed")}
        </LinkButton>
      )}
      <BackToClass />
    </div>
  );
}
