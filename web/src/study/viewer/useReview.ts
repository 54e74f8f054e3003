import { useEffect, useState } from "preact/hooks";
import { ApiError, asApiError, request } from "../../api/http";
import { language, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { GameSource, ReviewProgress } from "../../wire.gen";

/** Where to ask for a review. */
export interface ReviewRequest {
  path: string;
  source?: GameSource;
}

export interface Reviewing {
  progress?: ReviewProgress;
  error?: ApiError;
  /** Starts the review, or starts it again. */
  start: () => void;
}

/** Follows a review once it is started. Leaving the screen stops the server's work. */
export function useReview({ path, source }: ReviewRequest, atOnce: boolean): Reviewing {
  const [attempt, setAttempt] = useState(atOnce ? 1 : 0);
  const [state, setState] = useState<Omit<Reviewing, "start">>({});
  const lang = language.value;
  useEffect(() => {
    if (attempt === 0) return;
    const abort = new AbortController();
    setState((old) => (old.progress?.review ? old : { progress: { done: 0, total: 1 } }));
    request(path, { body: source ?? {}, signal: abort.signal })
      .then((response) => follow(response, (progress) => setState({ progress })))
      .catch((error: unknown) => abort.signal.aborted || setState({ error: asApiError(error) }));
    return () => abort.abort();
  }, [path, source, lang, attempt]);
  return { ...state, start: () => setAttempt(attempt + 1) };
}

async function follow(response: Response, report: (progress: ReviewProgress) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ""; ;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (chunk?.value === undefined) throw new ApiError(0, "offline", { text: t("page-viewer.review.cut") });
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    const latest = lines.at(-1);
    if (!latest) continue;
    const progress = JSON.parse(latest) as ReviewProgress;
    report(progress);
    if (progress.review) return announce(t("page-viewer.review.done"));
  }
}
