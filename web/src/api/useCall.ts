import { useCallback, useEffect, useState } from "preact/hooks";
import { language } from "../i18n/i18n";
import { call, type AnswerOf, type CallOptions, type RequestOf } from "./call";
import { asApiError, type ApiError } from "./errors";
import type { OperationName } from "./transport";

export interface Resource<T> {
  data?: T;
  error?: ApiError;
  /** Whether data or error answers the present request. */
  fresh: boolean;
  reload: () => void;
}

interface Options extends Omit<CallOptions, "signal"> {
  /** The request follows what is being typed or edited: it waits for a lull, and the last answer stays meanwhile. */
  typing?: boolean;
  /** Asks again this long after each answer, while the tab is in view. */
  refreshMs?: number;
}

const lullMs = 120;

/**
 * The answer to a request that changes nothing. It is asked for again when the request or the language changes;
 * null asks for nothing. An answer stays on show while it is reloaded, and if that fails.
 */
export function useCall<N extends OperationName>(
  name: N,
  request: RequestOf<N> | null,
  { typing, refreshMs, token, notation }: Options = {},
): Resource<AnswerOf<N>> {
  const [answer, setAnswer] = useState<{ to?: string; data?: AnswerOf<N>; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = useCallback(() => setAttempt((n) => n + 1), []);
  const asked = request && JSON.stringify([name, request, { token, notation }]);
  const lang = language.value;

  useEffect(() => {
    if (asked === null) return;
    const abort = new AbortController();
    const [operation, question, options] = JSON.parse(asked) as [N, RequestOf<N>, CallOptions];
    const ask = () =>
      call(operation, question, { ...options, signal: abort.signal }).then(
        (data) => abort.signal.aborted || setAnswer({ to: asked, data }),
        (error: unknown) =>
          abort.signal.aborted ||
          setAnswer((old) => ({ to: asked, data: old.to === asked ? old.data : undefined, error: asApiError(error) })),
      );
    const timer = typing ? setTimeout(() => void ask(), lullMs) : void ask();
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [asked, typing, lang, attempt]);

  useEffect(() => {
    if (!refreshMs || !answer.to) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      reload();
    }, refreshMs);
    return () => clearInterval(timer);
  }, [answer, reload, refreshMs]);

  const fresh = answer.to === asked;
  return fresh || (typing && asked) ? { data: answer.data, error: answer.error, fresh, reload } : { fresh, reload };
}
