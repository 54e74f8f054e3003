import { useEffect, useState } from "preact/hooks";
import { callInSteps } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { stored } from "../../browser/storage";
import { language } from "../../i18n/i18n";
import type { EngineLines, GameRecord, LinesQuestion } from "../../wire.gen";
import { movesTo, type Place } from "./tree";

export const engineOn = stored("engine-on", false);

/** Someone who steps quickly through a game starts no search on the way. */
const lullMs = 150;

export interface EngineView {
  lines?: EngineLines;
  error?: ApiError;
  retry: () => void;
}

/** A place as a position and the moves from it, which tell of repetitions. It starts after any pass. */
function questionAt(record: GameRecord, place: Place): LinesQuestion {
  const plies = movesTo(record, place).map(({ ply }) => ply);
  const pass = plies.map(({ uci }) => uci).lastIndexOf("");
  return {
    fen: plies[pass]?.fen ?? record.fen,
    chess960: record.chess960,
    moves: plies.slice(pass + 1).map(({ uci }) => uci),
  };
}

/** What the engine makes of a place while it is on, and never of an earlier one. */
export function useEngine(record: GameRecord, place: Place): EngineView {
  const asked = engineOn.value && record.fen ? JSON.stringify([questionAt(record, place), language.value]) : undefined;
  const [answer, setAnswer] = useState<{ to?: string; lines?: EngineLines; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!asked) return;
    const abort = new AbortController();
    const { signal } = abort;
    const [body] = JSON.parse(asked) as [LinesQuestion];
    const ask = () =>
      callInSteps("engineLines", { body }, (lines) => signal.aborted || setAnswer({ to: asked, lines }), {
        signal,
      }).catch((error: unknown) => signal.aborted || setAnswer({ to: asked, error: asApiError(error) }));
    const timer = setTimeout(() => void ask(), lullMs);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [asked, attempt]);
  return { ...(asked && answer.to === asked ? answer : {}), retry: () => setAttempt(attempt + 1) };
}
