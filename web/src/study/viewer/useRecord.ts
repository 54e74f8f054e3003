import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import type { Resource } from "../../api/useCall";
import { language } from "../../i18n/i18n";
import type { GameRecord, GameSource } from "../../wire.gen";

/** Has the server read a game, and again when the language changes. Use it in a component keyed by the game. */
export function useRecord(
  source: (signal: AbortSignal) => Promise<GameSource> | GameSource,
): Omit<Resource<GameRecord>, "fresh"> {
  const [loaded, setLoaded] = useState<{ data?: GameRecord; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const [load] = useState(() => source);
  const lang = language.value;
  useEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    const read = async () => call("readRecord", { body: await load(signal) }, { signal });
    read().then(
      (data) => signal.aborted || setLoaded({ data }),
      (error: unknown) => signal.aborted || setLoaded(({ data }) => ({ data, error: asApiError(error) })),
    );
    return () => abort.abort();
  }, [load, lang, attempt]);
  return { ...loaded, reload: () => setAttempt(attempt + 1) };
}
