import { useEffect, useState } from "preact/hooks";
import { callInSteps } from "../../api/call";
import { ApiError, asApiError } from "../../api/errors";
import { language, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { GameSource, ReviewProgress } from "../../wire.gen";

export interface Reviewing {
  progress?: ReviewProgress;
  error?: ApiError;
  /** Starts the review, or starts it again. */
  start: () => void;
}

/** Follows a review once it is started. Leaving the screen stops the server's work. */
export function useReview(game: string | GameSource, atOnce: boolean): Reviewing {
  const [attempt, setAttempt] = useState(atOnce ? 1 : 0);
  const [state, setState] = useState<Omit<Reviewing, "start">>({});
  const lang = language.value;
  useEffect(() => {
    if (attempt === 0) return;
    const abort = new AbortController();
    setState((old) => (old.progress?.review ? old : { progress: { done: 0, total: 1 } }));
    follow(game, abort.signal, (progress) => setState({ progress })).catch(
      (error: unknown) => abort.signal.aborted || setState({ error: asApiError(error) }),
    );
    return () => abort.abort();
  }, [game, lang, attempt]);
  return { ...state, start: () => setAttempt(attempt + 1) };
}

async function follow(game: string | GameSource, signal: AbortSignal, report: (progress: ReviewProgress) => void) {
  let finished = false;
  const step = (progress: ReviewProgress) => {
    finished = progress.review !== undefined;
    report(progress);
  };
  await (typeof game === "string"
    ? callInSteps("reviewGame", { id: game }, step, { signal })
    : callInSteps("reviewRecord", { body: game }, step, { signal }));
  if (!finished) throw new ApiError(0, "offline", { text: t("page-viewer.review.cut") });
  announce(t("page-viewer.review.done"));
}
