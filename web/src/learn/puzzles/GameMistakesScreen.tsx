import { History } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { callInSteps } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { usePlace } from "../../app/place";
import { address } from "../../app/router";
import { t } from "../../i18n/i18n";
import { seatsIn } from "../../play/game/seats";
import { Failure } from "../../ui/States";
import type { ListedPuzzle, MistakesProgress } from "../../wire.gen";
import { Medallion } from "../course/Emblem";
import { keepResults, learner } from "../course/progress";
import { PuzzleSeries, Sitting } from "./Sitting";

/** One's own mistakes in a finished game, to try again. */
export function GameMistakesScreen({ id }: { id: string }) {
  const [puzzles, keep] = usePlace<ListedPuzzle[] | null>("mistakes", null);
  const [{ done, total }, setProgress] = useState({ done: 0, total: 1 });
  const [error, setError] = useState<ApiError>();
  // As on the game's own screen; with no seat in this browser, the person's token goes.
  const token = seatsIn(id)[Number(address.value.searchParams.get("seat"))]?.token;
  const searching = !puzzles && !error;
  useEffect(() => {
    if (!searching) return;
    const abort = new AbortController();
    const report = (step: MistakesProgress) => {
      setProgress(step);
      keepResults(step.results ?? []);
      if (step.list) keep(step.list.puzzles);
    };
    callInSteps("gameMistakes", { id, body: learner() }, report, {
      token,
      signal: abort.signal,
    }).catch((failure: unknown) => abort.signal.aborted || setError(asApiError(failure)));
    return () => abort.abort();
  }, [id, token, searching, keep]);

  const sitting = { title: t("page-puzzles.mistakes"), game: `/game/${id}${address.value.search}` };
  if (puzzles) return <PuzzleSeries {...sitting} puzzles={puzzles} empty={t("page-puzzles.mistakes.clean")} />;
  if (error) return <Failure text={error.message} onRetry={() => setError(undefined)} />;
  return (
    <Sitting {...sitting}>
      <div class="lesson-ending">
        <Medallion picture={History} share={0} />
        <label class="syllabus-progress">
          <progress value={done} max={total} />
          {t("page-puzzles.mistakes.searching")}
        </label>
      </div>
    </Sitting>
  );
}
