import { Flag, Pause, Play, RotateCcw, Settings2, Volume2, VolumeX } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { opposite, type Color } from "../../board/position";
import { useKeys } from "../../browser/keys";
import { formatTime } from "../../ui/time";
import { useNow } from "../../browser/useNow";
import { playSound, soundOn } from "../../browser/sounds";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { ClockReading } from "../../wire.gen";
import { useAwakeScreen } from "./awake";
import { displayAt } from "./display";
import { act, failure, session as current, setClock, sync, type Seat, type Session } from "./session";

const redrawMs = 100;
const lowMs = 10_000;

const facing = (seat: Seat): Seat => (seat === "near" ? "far" : "near");
const sideAt = (seat: Seat, { white }: Session): Color => (seat === white ? "white" : "black");
const isRunning = ({ turn, paused, flagged }: ClockReading) => turn !== null && !paused && !flagged;

/** Presses one end of the clock. As on a real one, the first press is Black's. */
function press(seat: Seat): void {
  const session = current.value;
  if (!session) return;
  const shown = displayAt(session, Date.now());
  if (shown.turn === null) act("start", facing(seat));
  else if (isRunning(shown) && shown.turn === sideAt(seat, session)) act("press");
  else return;
  playSound("move");
  const next = shown.turn === null ? "white" : opposite(shown.turn);
  announce(`${t(`page.side.${next}`)}, ${formatTime(shown[next].left_ms)}`);
}

/** The two displays, which are also the two buttons. */
export function Faces({ session }: { session: Session }) {
  // oxlint-disable-next-line react/purity -- the calendar's time, as no other goes on through a reload or a sleep.
  const shown = displayAt(session, Date.now());
  const running = isRunning(shown);
  useNow(running, redrawMs);
  const faces = useRef<HTMLDivElement>(null);
  useAwakeScreen(!shown.flagged);

  useEffect(() => void sync(), []);

  const fallen = shown.flagged ? shown.turn : null;
  useEffect(() => {
    if (!fallen) return;
    announce(t(`page-clock.flag.${fallen}`));
    playSound("end");
  }, [fallen]);

  // The focus follows the turn, so that one key plays the whole game.
  const toPress = shown.turn === "white" ? session.white : facing(session.white);
  useEffect(() => {
    if (!shown.paused) faces.current?.querySelector<HTMLElement>(`[data-seat="${toPress}"]`)?.focus();
  }, [toPress, shown.paused]);

  return (
    <div ref={faces} class="faces">
      <h1 class="visually-hidden">{t("page-clock.title")}</h1>
      <Face seat="far" side={sideAt("far", session)} shown={shown} />
      <Controls session={session} shown={shown} />
      <Face seat="near" side={sideAt("near", session)} shown={shown} />
    </div>
  );
}

function stateOf(side: Color, shown: ClockReading): "ready" | "waiting" | "running" | "paused" | "flagged" {
  if (shown.turn === null) return "ready";
  if (shown.turn !== side) return "waiting";
  if (shown.flagged) return "flagged";
  return shown.paused ? "paused" : "running";
}

function Face({ seat, side, shown }: { seat: Seat; side: Color; shown: ClockReading }) {
  const { left_ms, moves } = shown[side];
  const state = stateOf(side, shown);
  const low = state !== "ready" && left_ms < lowMs;
  const time = formatTime(left_ms);
  const liftedAt = useRef(-Infinity);
  const delayed = state === "running" && shown.delay_ms > 0;
  return (
    <button
      type="button"
      class="face"
      data-seat={seat}
      data-state={state}
      data-low={low}
      // A finger counts as it lands. A click with no pointer is the keyboard's, or a screen reader's.
      onPointerDown={(event) => event.button === 0 && press(seat)}
      onPointerUp={(event) => (liftedAt.current = event.timeStamp)}
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      onClick={(event) => (event.detail === 0 || event.timeStamp - liftedAt.current > 500) && press(seat)}
    >
      <span class="face-side">
        {state !== "ready" && `${t(`page.side.${side}`)} · ${t("page-clock.moves", { Count: moves })}`}
      </span>
      <span class="face-time" style={{ "--digits": Math.max(4, time.length) }}>
        {time}
      </span>
      <span class="face-note">
        {state === "flagged" && <Flag size={22} fill="currentColor" />}
        {delayed
          ? t("page-clock.delay", { Seconds: Math.ceil(shown.delay_ms / 1000) })
          : state !== "waiting" && t(`page-clock.state.${state}`)}
      </span>
    </button>
  );
}

function Controls({ session, shown }: { session: Session; shown: ClockReading }) {
  const [pending, setPending] = useState<"reset" | "change" | null>(null);
  const underWay = shown.turn !== null && !shown.flagged;
  const togglePause = () => {
    if (!underWay) return;
    act(shown.paused ? "resume" : "pause");
    announce(t(shown.paused ? "page-clock.resumed" : "page-clock.state.paused"));
  };
  useKeys({ p: togglePause });

  const leave = (way: "reset" | "change") => {
    setPending(null);
    if (way === "reset") setClock(session.control, session.initial);
    else current.value = null;
  };
  const ask = (way: "reset" | "change") => (underWay ? setPending(way) : leave(way));
  return (
    <div class="faces-controls">
      <IconButton icon={Settings2} label={t("page-clock.change")} onClick={() => ask("change")} />
      <IconButton icon={RotateCcw} label={t("page-clock.reset")} onClick={() => ask("reset")} />
      <Button icon={shown.paused ? Play : Pause} disabled={!underWay} onClick={togglePause}>
        {t(shown.paused ? "page-clock.resume" : "page-clock.pause")}
      </Button>
      <IconButton
        icon={soundOn.value ? Volume2 : VolumeX}
        label={t(soundOn.value ? "page-clock.mute" : "page-clock.unmute")}
        onClick={() => (soundOn.value = !soundOn.value)}
      />
      {failure.value && (
        <p class="faces-offline" role="alert">
          {failure.value.status === 0 ? t("page-clock.offline") : failure.value.message}
        </p>
      )}
      {pending && (
        <Dialog title={t(`page-clock.${pending}`)} onClose={() => setPending(null)}>
          <p>{t("page-clock.leave.text")}</p>
          <div class="row">
            <Button variant="danger" onClick={() => leave(pending)}>
              {t("page-clock.leave.confirm")}
            </Button>
            <Button autofocus onClick={() => setPending(null)}>
              {t("page.cancel")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
