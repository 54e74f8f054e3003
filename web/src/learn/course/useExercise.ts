import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { language } from "../../i18n/i18n";
import type { Attempt, Exercise } from "../../wire.gen";

export interface Work {
  exercise?: Exercise;
  /** Why the latest request failed. The steps already found right are kept. */
  error?: ApiError;
  /** The steps found wrong since the last right one. */
  missed: string[];
  answer: (step: string) => void;
  askHint: () => void;
  reload: () => void;
  restart: () => void;
}

/** Work on one exercise. Steps are judged in the order given, however fast they come. */
export function useExercise(lesson: string, id: string): Work {
  const [state, setState] = useState<Pick<Work, "exercise" | "error" | "missed">>({ missed: [] });
  const progress = useRef({ steps: [] as string[], solved: false, written: false });
  const queue = useRef(Promise.resolve());

  const send = useCallback(
    (attempt: Omit<Attempt, "steps">, afresh = false) => {
      const judge = async () => {
        const steps = afresh ? [] : progress.current.steps;
        if (attempt.step && progress.current.solved) return;
        const exercise = await call("exercise", { lesson, exercise: id, body: { ...attempt, steps } });
        const right = attempt.step && exercise.feedback?.right ? [attempt.step] : [];
        progress.current = { steps: [...steps, ...right], solved: exercise.solved, written: exercise.input === "text" };
        const wrong = attempt.step ? [attempt.step] : [];
        setState(({ missed }) => ({ exercise, missed: afresh || right.length > 0 ? [] : [...missed, ...wrong] }));
      };
      queue.current = queue.current
        .then(judge)
        .catch((error: unknown) => setState((old) => ({ ...old, error: asApiError(error) })));
    },
    [lesson, id],
  );

  const lang = language.value;
  // A move written in the letters of one language is no answer in another.
  useEffect(() => send({}, progress.current.written), [send, lang]);
  return {
    ...state,
    answer: (step) => send({ step }),
    askHint: () => send({ hint: true }),
    reload: () => send({}),
    restart: () => send({}, true),
  };
}
