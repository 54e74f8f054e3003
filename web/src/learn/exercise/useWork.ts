import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError, type ApiError } from "../../api/errors";
import { usePlace } from "../../app/place";
import { language } from "../../i18n/i18n";
import type { Attempt, Exercise } from "../../wire.gen";

/** What has been done so far. Back and reload find it again. */
export interface Done {
  name: string;
  /** The steps found right. */
  steps: string[];
  /** The steps found wrong, and the hints given, since the last right one. */
  missed: string[];
  hints: number;
  /** A puzzle stays failed, even if it is begun again. */
  failed: boolean;
  solved: boolean;
  /** The language of the steps, if they are written moves. */
  letters?: string;
}

export interface Work {
  exercise?: Exercise;
  /** Why the latest request failed. The steps already found right are kept. */
  error?: ApiError;
  missed: string[];
  answer: (step: string) => void;
  askHint: () => void;
  /** Sends the latest request again. */
  retry: () => void;
  restart: () => void;
}

const untouched = { steps: [], missed: [], hints: 0, solved: false, letters: undefined };

/** The next request, given what has been done by the time its turn comes; undefined for none. */
type Request = (done: Done) => [Done, Omit<Attempt, "steps">] | undefined;

const resume: Request = (done) => {
  // A move written in the letters of one language is no answer in another.
  if (done.letters && done.letters !== language.peek()) return [{ ...done, ...untouched }, {}];
  // The last step of a solution is judged again, which brings its explanation back.
  return done.solved ? [{ ...done, steps: done.steps.slice(0, -1) }, { step: done.steps.at(-1) }] : [done, {}];
};

/**
 * Work on the exercise or puzzle with that name, which must not change. Steps are judged in the order
 * given, however fast they come.
 */
export function useWork(name: string, judge: (attempt: Attempt, done: Done) => Promise<Exercise>): Work {
  const [kept, keep] = usePlace<Done | null>("work", null);
  const latest = useRef<Done>(kept?.name === name ? kept : { name, failed: false, ...untouched });
  const [state, setState] = useState<{ exercise?: Exercise; error?: ApiError; failedRequest?: Request }>({});
  const queue = useRef(Promise.resolve());
  const left = useRef(false);

  const carryOut = async (request: Request) => {
    const [done, attempt] = request(latest.current) ?? [];
    if (!done || !attempt || left.current) return;
    const exercise = await judge({ ...attempt, steps: done.steps }, done);
    const tried = attempt.step ? [attempt.step] : [];
    latest.current = {
      ...(exercise.feedback?.right
        ? { ...done, ...untouched, steps: [...done.steps, ...tried] }
        : { ...done, missed: [...done.missed, ...tried].slice(-20), hints: done.hints + (exercise.hint ? 1 : 0) }),
      failed: exercise.failed ?? false,
      solved: exercise.solved,
      letters: exercise.input === "text" ? language.peek() : undefined,
    };
    if (left.current) return;
    keep(latest.current);
    setState({ exercise });
  };
  const send = (request: Request) => {
    queue.current = queue.current
      .then(() => carryOut(request))
      .catch((error: unknown) => setState((old) => ({ ...old, error: asApiError(error), failedRequest: request })));
  };

  // oxlint-disable-next-line react-hooks/exhaustive-deps -- only a change of language asks again.
  useEffect(() => send(resume), [language.value]);
  useEffect(() => () => void (left.current = true), []);
  return {
    exercise: state.exercise,
    error: state.error,
    missed: kept?.name === name ? kept.missed : [],
    answer: (step) => send((done) => (done.solved ? undefined : [done, { step }])),
    askHint: () => send((done) => (done.solved ? undefined : [done, { hint: true }])),
    retry: () => {
      setState(({ exercise }) => ({ exercise }));
      send(state.failedRequest ?? resume);
    },
    restart: () => send((done) => [{ ...done, ...untouched }, {}]),
  };
}
