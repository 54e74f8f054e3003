import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n/i18n";
import { api, asApiError, type ApiError } from "./http";
import type { Resource } from "./useResource";

/** How long the body must stay the same before it is sent, so that typing costs one request. */
const settleMs = 120;

/** POSTs a question that changes nothing, and again whenever it changes. The last answer stays, not fresh, meanwhile. */
export function useAnswer<T>(path: string, body: unknown): Resource<T> & { fresh: boolean } {
  const [answer, setAnswer] = useState<{ to?: string; data?: T; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const question = JSON.stringify(body);
  const lang = language.value;
  useEffect(() => {
    const abort = new AbortController();
    const ask = () =>
      api<T>(path, { body: JSON.parse(question), signal: abort.signal }).then(
        (data) => abort.signal.aborted || setAnswer({ to: question, data }),
        (error: unknown) => abort.signal.aborted || setAnswer({ to: question, error: asApiError(error) }),
      );
    const timer = setTimeout(() => void ask(), settleMs);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [path, question, lang, attempt]);
  return {
    data: answer.data,
    error: answer.error,
    fresh: answer.to === question,
    reload: () => setAttempt(attempt + 1),
  };
}
