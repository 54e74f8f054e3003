import { useEffect, useState } from "preact/hooks";
import { asApiError, type ApiError } from "../../api/errors";
import { person } from "../../app/person";
import { randomId } from "../../browser/random";
import { stored } from "../../browser/storage";
import type { BoardResult, EventBoard, EventChange } from "../../wire.gen";
import type { Followed } from "./useEvent";

const retryMs = 1000;

interface Unsent {
  id: string;
  event: string;
  person?: string;
  change: Extract<EventChange, { type: "result" }>;
}

/** Results that the server has yet to confirm. They outlast a reload, and a server that is down. */
const unsent = stored<Unsent[]>("unsent-results", []);

export interface Results {
  /** A board's result, as the arbiter has entered it, and whether it is stored. */
  of: (round: number, board: EventBoard) => { result: BoardResult; saved: boolean };
  enter: (round: number, board: EventBoard, result: BoardResult) => void;
  waiting: number;
  /** Why the last one was not taken. */
  refusal?: ApiError;
}

/** Sends an arbiter's results in order, each until it is answered, so that entering the next never waits. */
export function useResults({ event, change }: Followed): Results {
  const [refusal, setRefusal] = useState<ApiError>();
  const [attempt, setAttempt] = useState(0);
  const own = unsent.value.filter((entry) => entry.event === event.id && entry.person === person.value?.id);
  const next = own[0];
  useEffect(() => {
    if (!next) return;
    const drop = () => (unsent.value = unsent.peek().filter(({ id }) => id !== next.id));
    change(next.change, next.id).then(drop, (caught: unknown) => {
      const error = asApiError(caught);
      if (error.status === 0 || error.status === 429 || error.status > 500) {
        setTimeout(() => setAttempt((n) => n + 1), retryMs);
      } else {
        setRefusal(error);
        drop();
      }
    });
    // oxlint-disable-next-line react/exhaustive-deps -- each result is sent once for each attempt.
  }, [next?.id, attempt]);

  const of: Results["of"] = (round, board) => {
    const last = own.findLast((entry) => entry.change.round === round && entry.change.white === board.white);
    return { result: last?.change.result ?? board.result, saved: !last };
  };
  const enter: Results["enter"] = (round, board, result) => {
    const { white, black } = board;
    const entered = { type: "result", round, white, black, result, seen: of(round, board).result } as const;
    setRefusal(undefined);
    unsent.value = [...unsent.peek(), { id: randomId(), event: event.id, person: person.peek()?.id, change: entered }];
  };
  return { of, enter, waiting: own.length, refusal };
}
