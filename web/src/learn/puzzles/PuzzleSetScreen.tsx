import { Puzzle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Failure, Loading, NotFound } from "../../ui/States";
import type { PuzzleList } from "../../wire.gen";
import { learner } from "../course/progress";
import { loadedFile } from "./loaded";
import { Finished, PuzzleBoard, PuzzleSeries, Sitting } from "./Sitting";

/** The puzzles of a set: "daily", "mistakes", "file", "mixed" or a theme. */
export function PuzzleSetScreen({ set }: { set: string }) {
  if (set === "daily" || set === "mistakes") return <Listed set={set} />;
  if (set !== "file") return <Endless set={set} />;
  const file = loadedFile.value;
  if (!file) return <NotFound text={t("page-puzzles.file.none")} />;
  return <PuzzleSeries title={file.name} puzzles={file.puzzles.map((puzzle) => ({ puzzle }))} empty="" />;
}

/** Asks once, since each result changes the answer, and Back or reload must find the same puzzles. */
function useChoice(set: string, turn: number) {
  const [kept, keep] = usePlace<{ turn: number; list: PuzzleList } | null>("choice", null);
  const [body] = useState(() => ({ ...learner(), set }));
  // The title follows the language.
  const { data, error, reload } = useCall("choosePuzzles", { body });
  const puzzles = kept?.turn === turn ? kept.list.puzzles : undefined;
  useEffect(() => {
    if (data && !puzzles) keep({ turn, list: data });
  }, [data, puzzles, keep, turn]);
  const title = (data ?? kept?.list)?.title ?? "";
  const waiting = error ? (
    <Failure text={error.message} onRetry={reload} />
  ) : (
    <Sitting title={title}>
      <Loading />
    </Sitting>
  );
  return { title, puzzles, waiting };
}

function Listed({ set }: { set: string }) {
  const { title, puzzles, waiting } = useChoice(set, 0);
  const empty = t(set === "daily" ? "page-puzzles.finished" : "page-puzzles.mistakes.none");
  return puzzles ? <PuzzleSeries title={title} puzzles={puzzles} empty={empty} /> : waiting;
}

/** After so many, the learner is shown what else there is to do. */
const roundSize = 5;

function Endless({ set }: { set: string }) {
  const [{ turn, resting }, setPlace] = usePlace("round", { turn: 0, resting: false });
  const next = () => {
    setPlace({ turn: turn + 1, resting: (turn + 1) % roundSize === 0 });
    scrollTo(0, 0);
  };
  if (!resting) return <Turn key={turn} set={set} turn={turn} onNext={next} />;
  return (
    <Sitting title={t("page-puzzles.title")}>
      <Finished text={t("page-puzzles.finished")}>
        <Button icon={Puzzle} onClick={() => setPlace({ turn, resting: false })}>
          {t("page-puzzles.more", { Count: roundSize })}
        </Button>
      </Finished>
    </Sitting>
  );
}

function Turn({ set, turn, onNext }: { set: string; turn: number; onNext: () => void }) {
  const { title, puzzles, waiting } = useChoice(set, turn);
  const puzzle = puzzles?.[0]?.puzzle;
  if (!puzzle) return waiting;
  return (
    <Sitting title={title} tools={t("page-puzzles.place", { Number: (turn % roundSize) + 1, Total: roundSize })}>
      <PuzzleBoard puzzle={puzzle} number={turn + 1} onNext={onNext} />
    </Sitting>
  );
}
