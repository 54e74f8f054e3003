import { useCallback, useEffect, useState } from "preact/hooks";
import { language } from "../i18n/i18n";
import { api, asApiError, type ApiError } from "./http";

export interface Resource<T> {
  data?: T;
  error?: ApiError;
  reload: () => void;
}

/**
 * GETs JSON, and again when the path or the language changes; a null path asks for nothing.
 * What was loaded from the same path stays on show meanwhile.
 */
export function useResource<T>(path: string | null): Resource<T> {
  const [loaded, setLoaded] = useState<{ path?: string; data?: T; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = useCallback(() => setAttempt((n) => n + 1), []);
  const lang = language.value;
  useEffect(() => {
    if (path === null) return;
    const abort = new AbortController();
    api<T>(path, { signal: abort.signal }).then(
      (data) => abort.signal.aborted || setLoaded({ path, data }),
      (error: unknown) =>
        abort.signal.aborted ||
        setLoaded((old) => ({ path, data: old.path === path ? old.data : undefined, error: asApiError(error) })),
    );
    return () => abort.abort();
  }, [path, lang, attempt]);
  return loaded.path === path ? { data: loaded.data, error: loaded.error, reload } : { reload };
}
