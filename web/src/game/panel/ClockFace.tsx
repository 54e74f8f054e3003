import { Flag, Hourglass } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { Clocks, Side } from "../../wire.gen";
import { playSound } from "../sounds";
import { useNow } from "./useNow";

const lowMs = 10_000;

const twoDigits = (n: number) => String(n).padStart(2, "0");

/** "1:30:00", "4:59", and with tenths under ten seconds. */
export function formatTime(ms: number): string {
  if (ms < lowMs) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

interface ClockFaceProps {
  clocks: Clocks;
  /** When the server's reading came. */
  readAt: number;
  side: Side;
  /** Whether to warn when time runs low. */
  own: boolean;
}

/** Counts down from the server's last reading. Only the server says that a flag has fallen. */
export function ClockFace({ clocks, readAt, side, own }: ClockFaceProps) {
  const running = clocks.running === side;
  const now = useNow(running, 100);
  const elapsed = running ? now - readAt : 0;
  const delay = running ? clocks.delay_ms - elapsed : 0;
  const left = Math.max(0, clocks[`${side}_ms`] + Math.min(0, delay));
  const low = left < lowMs;

  const hurry = own && low;
  const ticking = clocks.running !== null;
  useEffect(() => {
    if (!hurry || !ticking) return;
    playSound("hurry");
    announce(t("page.game.low-time"));
  }, [hurry, ticking]);

  return (
    <span
      class="clock-face"
      role="timer"
      aria-label={t(`page.game.clock.${side}`)}
      data-running={running}
      data-low={low}
    >
      {delay > 0 && <small>{t("page.game.delay", { Seconds: Math.ceil(delay / 1000) })}</small>}
      {left === 0 ? <Flag size={18} /> : running && <Hourglass size={16} />}
      <time>{formatTime(left)}</time>
    </span>
  );
}
