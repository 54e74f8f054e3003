import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useCall } from "../../api/useCall";
import type { Class, ClassChange, WorkKey } from "../../wire.gen";
import { once } from "../shared/commands";

const refreshMs = 3000;

/** A class as it stands, and the way to change it. */
export interface Taught {
  shown: Class;
  change: (change: ClassChange) => Promise<void>;
}

export function useClass(id: string) {
  const { data, error, reload } = useCall("class", { id }, { refreshMs });
  // The answer to a change stands until the next reading.
  const [changed, setChanged] = useState<{ to: Class; from?: Class }>();
  const change = async (what: ClassChange) => {
    const to = await once([id, what], (key) => call("changeClass", { id, body: { id: key, change: what } }));
    setChanged({ to, from: data });
    reload();
  };
  return { shown: changed && changed.from === data ? changed.to : data, error, reload, change };
}

export function keyOfWork({ lesson, theme }: WorkKey): string {
  return lesson ?? `theme:${theme}`;
}
