import { useEffect, useState } from "preact/hooks";
import { callInSteps } from "../../api/call";
import { ApiError, asApiError } from "../../api/errors";
import { usePlace } from "../../app/place";
import { address, navigate } from "../../app/router";
import { language, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { GameRecord, GameReview, GameSource, ReviewProgress } from "../../wire.gen";
import type { Session } from "./session";

/** A review, whole or so far. */
export type Opinion = Pick<GameReview, "evaluations" | "slips"> &
  Partial<Pick<GameReview, "accuracy" | "turning_points">>;

export interface Reviewing {
  opinion?: Opinion;
  running: boolean;
  error?: ApiError;
  /** Starts the review, or starts it again. */
  start: () => void;
}

const mainLineOf = ({ fen, branches }: GameRecord) =>
  [fen, ...(branches[0]?.moves ?? []).map(({ ply }) => ply.uci)].join();

export async function review(
  source: GameSource,
  report?: (progress: ReviewProgress) => void,
  signal?: AbortSignal,
): Promise<GameReview> {
  let whole: GameReview | undefined;
  const step = (progress: ReviewProgress) => (progress.review ? (whole = progress.review) : report?.(progress));
  await callInSteps("reviewRecord", { body: source }, step, { signal });
  if (!whole) throw new ApiError(0, "offline", { text: t("page-analysis.review.cut") });
  return whole;
}

/**
 * The review of the main line, which lies over the game and changes nothing in it. It holds through Back, reload and
 * any edit that leaves the main line alone. An address with "review" starts it. Leaving stops the engine's work.
 */
export function useReview(session: Session): Reviewing {
  const { record } = session.game.value;
  const [line, lang] = [mainLineOf(record), language.value];
  const [kept, setKept] = usePlace<{ line?: string; lang?: string; opinion?: Opinion }>("review", {});
  const [soFar, setSoFar] = useState<{ line?: string; opinion?: Opinion; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const asked = kept.line === line;
  const needed = asked && kept.lang !== lang;

  useEffect(() => {
    const url = new URL(address.peek());
    if (!url.searchParams.has("review")) return;
    url.searchParams.delete("review");
    navigate(url.pathname + url.search, { replace: true });
    const opened = session.game.peek().record;
    if (opened.reviewable) setKept({ line: mainLineOf(opened) });
  }, [session, setKept]);

  useEffect(() => {
    if (!needed) return;
    const abort = new AbortController();
    let opinion: Opinion = { evaluations: [], slips: [] };
    const report = ({ evaluations = [], slips = [] }: ReviewProgress) => {
      opinion = { evaluations: [...opinion.evaluations, ...evaluations], slips: [...opinion.slips, ...slips] };
      setSoFar({ line, opinion });
    };
    setSoFar({ line, opinion });
    review(session.game.peek().source, report, abort.signal).then(
      ({ evaluations, slips, accuracy, turning_points }) => {
        if (abort.signal.aborted) return;
        setKept({ line, lang, opinion: { evaluations, slips, accuracy, turning_points } });
        announce(t("page-analysis.review.done"));
      },
      (error: unknown) => abort.signal.aborted || setSoFar({ line, error: asApiError(error) }),
    );
    return () => abort.abort();
  }, [session, needed, line, lang, attempt, setKept]);

  const { opinion, error } = needed && soFar.line === line ? soFar : {};
  const start = () => {
    setKept({ line });
    setAttempt(attempt + 1);
  };
  return { opinion: asked ? (kept.opinion ?? opinion) : undefined, running: needed && !error, error, start };
}
