// The clock in use. Every touch is stamped and saved here first; the server only works out what the touches add up to.
import { signal } from "@preact/signals";
import { call } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { stored } from "../../browser/storage";
import type { ClockAction, ClockActionType, ClockReading } from "../../wire.gen";

/** The two ends of the phone. */
export type Seat = "near" | "far";

export interface Session {
  control: string;
  actions: ClockAction[];
  /** The server's reading of the first `read` actions. */
  reading: ClockReading;
  read: number;
  /** The reading with no action at all, so that another game needs no server. */
  initial: ClockReading;
  white: Seat;
}

export const session = stored<Session | null>("clock.session", null);

/** Why the latest actions have no reading yet. */
export const failure = signal<ApiError | null>(null);

const retryMs = 1500;
const patienceMs = 4000;
let syncing = false;

export function setClock(control: string, initial: ClockReading): void {
  session.value = { control, actions: [], reading: initial, read: 0, initial, white: "near" };
  failure.value = null;
}

/** Records a touch at once. The first one also says at which end White sits. */
export function act(type: ClockActionType, white?: Seat): void {
  const present = session.value;
  if (!present) return;
  const at = Math.max(Date.now(), present.actions.at(-1)?.at ?? 0);
  session.value = { ...present, actions: [...present.actions, { type, at }], white: white ?? present.white };
  void sync();
}

/** Asks for readings until every action has been read. */
export async function sync(): Promise<void> {
  if (syncing) return;
  syncing = true;
  for (let sent = session.value; sent && sent.read < sent.actions.length; sent = session.value) {
    try {
      await read(sent);
      failure.value = null;
    } catch (error) {
      failure.value = asApiError(error);
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
  syncing = false;
}

async function read({ control, actions }: Session): Promise<void> {
  const reading = await call("readClock", { body: { control, actions } }, { signal: AbortSignal.timeout(patienceMs) });
  const present = session.value;
  const sameGame = present?.control === control && present.actions[0]?.at === actions[0]?.at;
  if (sameGame && present.read < actions.length) session.value = { ...present, reading, read: actions.length };
}
