import { Flag } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "../../browser/keys";
import { playSound } from "../../browser/sounds";
import { useNow } from "../../browser/useNow";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { formatTime, lowMs } from "../../ui/time";
import { useAwakeScreen } from "./awake";
import { clockAt, delayLeft, type Clock, type Side } from "./clock";
import { Controls } from "./Controls";
import { act, inUse, type Seat } from "./session";
import { steadyNow } from "./steadyTime";

const redrawMs = 100;

const facing = (seat: Seat): Seat => (seat === "near" ? "far" : "near");

/** The end whose press is awaited. As on a real clock, the first press is Black's. */
const seatToPress = ({ state, turn }: Clock, white: Seat) =>
  state !== "ready" && turn === "white" ? white : facing(white);

/** Presses one end of the clock; with no seat, the one that is awaited. */
function press(seat?: Seat): void {
  if (!inUse.value) return;
  const clock = clockAt(inUse.value.clock, steadyNow());
  const awaited = seatToPress(clock, inUse.value.white);
  if (clock.state === "ready") act("start", facing(seat ?? awaited));
  else if (clock.state === "running" && (seat ?? awaited) === awaited) act("press");
  else return;
  playSound("move");
  const { turn, left } = inUse.value.clock;
  announce(`${t(`page.side.${turn}`)}, ${formatTime(left[turn])}`);
}

/** The two displays, which are also the two buttons. */
export function Faces({ clock, control, white }: { clock: Clock; control: string; white: Seat }) {
  const shown = clockAt(clock, steadyNow());
  useNow(shown.state === "running", redrawMs);
  useAwakeScreen(shown.state !== "flagged");
  useKeys({ " ": press });

  const fallen = shown.state === "flagged" && shown.turn;
  useEffect(() => {
    if (!fallen) return;
    announce(t(`page-clock.flag.${fallen}`));
    playSound("end");
  }, [fallen]);

  // The focus follows the turn, for Enter and for a screen reader.
  const faces = useRef<HTMLDivElement>(null);
  const awaited = shown.state !== "paused" && seatToPress(shown, white);
  useEffect(() => {
    if (awaited) faces.current?.querySelector<HTMLElement>(`[data-seat="${awaited}"]`)?.focus();
  }, [awaited]);

  return (
    <div ref={faces} class="faces">
      <h1 class="visually-hidden">{t("page-clock.title")}</h1>
      <Face seat="far" side={white === "far" ? "white" : "black"} shown={shown} />
      <Controls control={control} state={shown.state} />
      <Face seat="near" side={white === "near" ? "white" : "black"} shown={shown} />
    </div>
  );
}

function Face({ seat, side, shown }: { seat: Seat; side: Side; shown: Clock }) {
  const state = shown.state === "ready" || shown.turn === side ? shown.state : "waiting";
  const time = formatTime(shown.left[side]);
  const delay = state === "running" ? delayLeft(shown) : 0;
  const liftedAt = useRef(-Infinity);
  return (
    <button
      type="button"
      class="face"
      data-seat={seat}
      data-state={state}
      data-low={shown.left[side] < lowMs}
      data-repeats
      // A finger counts as it lands. A click with no pointer is the keyboard's, or a screen reader's.
      onPointerDown={(event) => event.button === 0 && press(seat)}
      onPointerUp={(event) => (liftedAt.current = event.timeStamp)}
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
      onClick={(event) => (event.detail === 0 || event.timeStamp - liftedAt.current > 500) && press(seat)}
    >
      <span class="face-side">
        {state !== "ready" && `${t(`page.side.${side}`)} · ${t("page-clock.moves", { Count: shown.moves[side] })}`}
      </span>
      <span class="face-time" style={{ "--digits": Math.max(4, time.length) }}>
        {time}
      </span>
      <span class="face-note">
        {state === "flagged" && <Flag size={22} fill="currentColor" />}
        {delay > 0
          ? t("page-clock.delay", { Seconds: Math.ceil(delay / 1000) })
          : state !== "waiting" && t(`page-clock.state.${state}`)}
      </span>
    </button>
  );
}
