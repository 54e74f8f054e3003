// The clock in use. What is stored is its touches, from which the times follow.
import { computed } from "@preact/signals";
import { stored } from "../../browser/storage";
import { newClock, touch, type Action } from "./clock";
import { parseControl } from "./control";
import { steadyNow } from "./steadyTime";

/** The two ends of the phone. */
export type Seat = "near" | "far";

interface Session {
  control: string;
  actions: Action[];
  white: Seat;
  /** Whether the first increment was granted. A game stored by an earlier release lacks it, and goes on without. */
  granted?: boolean;
}

const session = stored<Session | null>("clock.session", null);

/** The clock as of its last touch, and where White sits; null until a time control is set. */
export const inUse = computed(() => {
  if (!session.value) return null;
  const { control, actions, white, granted = actions.length === 0 } = session.value;
  const periods = parseControl(control);
  if ("fault" in periods) return null;
  return { control, white, granted, clock: actions.reduce(touch, newClock(periods, granted)) };
});

export function setClock(control: string): void {
  session.value = { control, actions: [], white: "near", granted: true };
}

export function putClockAway(): void {
  session.value = null;
}

/** Records a touch. The first one also says at which end White sits. */
export function act(type: Action["type"], white?: Seat): void {
  if (!session.value || !inUse.value) return;
  const { control, granted } = inUse.value;
  const actions = [...session.value.actions, { type, at: steadyNow() }];
  session.value = { control, actions, white: white ?? inUse.value.white, granted };
}
