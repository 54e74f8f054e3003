import { useNow } from "../../browser/useNow";
import { t } from "../../i18n/i18n";
import { formatTime } from "../../ui/time";
import type { EventRound } from "../../wire.gen";

const whole = (ms: number) => formatTime(ms).replace(/\.\d$/, "");

/** The time left in a round that is under way or, if it has no set length, the time since it started. */
export function RoundClock({ round, minutes, skew }: { round: EventRound; minutes: number; skew: number }) {
  const running = round.started !== undefined && round.boards.some(({ result }) => !result);
  const elapsed = Math.max(0, useNow(running, 250) + skew - (round.started ?? 0));
  const left = minutes * 60_000 - elapsed;
  if (!running) return null;
  return (
    <p class="round-clock" role="timer" data-over={minutes > 0 && left <= 0}>
      {minutes > 0 && left <= 0 ? (
        <strong>{t("page-club.time.over")}</strong>
      ) : (
        <>
          <span>{t(minutes > 0 ? "page-club.time.left" : "page-club.time.elapsed")}</span>{" "}
          <strong>{whole(minutes > 0 ? left + 999 : elapsed)}</strong>
        </>
      )}
    </p>
  );
}
