import { useRef, useState } from "preact/hooks";
import { asApiError, type ApiError } from "./errors";

export interface Action {
  /** Starts some work, unless the last is still under way. Starting it again is the way to retry. */
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  error?: ApiError;
  clear: () => void;
}

/** The state of a button or a form that sends a request. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, "busy" | "error">>({ busy: false });
  const running = useRef(false);
  const run = (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    void work()
      .then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, error: asApiError(error) }),
      )
      .finally(() => (running.current = false));
  };
  return { ...state, run, clear: () => setState(({ busy }) => ({ busy })) };
}
