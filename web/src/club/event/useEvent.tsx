import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError, type ApiError } from "../../api/errors";
import { useCall } from "../../api/useCall";
import { language } from "../../i18n/i18n";
import { Failure, Loading, NotFound } from "../../ui/States";
import type { ClubEvent, EventChange } from "../../wire.gen";
import { once } from "../shared/commands";

const refreshMs = 1500;

/** An event as it stands, and the way to change it. */
export interface Followed {
  event: ClubEvent;
  /** The server's time, less that of performance.now. */
  skew: number;
  /** Why the event on show may be out of date. */
  trouble?: ApiError;
  change: (change: EventChange, commandId?: string) => Promise<void>;
}

/** Follows an event, and shows its children once it has come. */
export function WithEvent({ id, children }: { id: string; children: (followed: Followed) => ComponentChildren }) {
  const [event, setEvent] = useState<ClubEvent>();
  const [skew, setSkew] = useState(0);
  const [trouble, setTrouble] = useState<ApiError>();
  // Answers overtake each other.
  const show = (next: ClubEvent) => setEvent((old) => (old && old.seq > next.seq ? old : next));
  const lang = language.value;

  useEffect(() => {
    const abort = new AbortController();
    let seen: string | undefined;
    let timer: number | undefined;
    const read = async () => {
      try {
        const reading = seen && document.hidden ? null : await call("event", { id, seen }, { signal: abort.signal });
        if (reading) setSkew(Math.round((reading.now - performance.now()) / 250) * 250);
        if (reading?.event) {
          seen = String(reading.event.seq);
          show(reading.event);
        }
        setTrouble(undefined);
      } catch (error) {
        if (!abort.signal.aborted) setTrouble(asApiError(error));
      }
      if (!abort.signal.aborted) timer = setTimeout(() => void read(), refreshMs);
    };
    void read();
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [id, lang]);

  if (trouble?.reason === "not-found") return <NotFound text={trouble.message} />;
  if (!event) return trouble ? <Failure text={trouble.message} /> : <Loading />;
  const change = async (what: EventChange, commandId?: string) => {
    const send = (key: string) => call("changeEvent", { id, body: { id: key, change: what } });
    show(await (commandId ? send(commandId) : once([id, what], send)));
  };
  return <>{children({ event, skew, trouble, change })}</>;
}

/** The standings, which follow the event. With no round, they are those after the last that is complete. */
export function useStandings(event: ClubEvent, round?: number, why = false) {
  const request = { id: event.id, round: round?.toString(), why: why ? "true" : undefined, seq: String(event.seq) };
  const { data, error, reload } = useCall("eventStandings", request, { typing: true });
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(reload, refreshMs);
    return () => clearTimeout(timer);
  }, [error, reload]);
  return { standings: data, error, reload };
}
