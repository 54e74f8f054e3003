import { Flag, Hourglass } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/i18n";
import { announce } from "../../../ui/announcer";
import { formatTime, lowMs } from "../../../ui/time";
import type { Clocks, Side } from "../../../wire.gen";
import { playSound } from "../../../browser/sounds";
import { useNow } from "../../../browser/useNow";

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
