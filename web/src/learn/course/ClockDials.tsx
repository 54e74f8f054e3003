import { t } from "../../i18n/i18n";
import { formatTime } from "../../ui/time";
import type { Clocks } from "../../wire.gen";

/** A clock as it stands at one instant of a lesson. */
export function ClockDials({ clocks }: { clocks: Clocks }) {
  return (
    <dl class="clock-dials">
      {(["white", "black"] as const).map((side) => (
        <div key={side} aria-current={clocks.running === side} data-fallen={clocks[`${side}_ms`] === 0}>
          <dt>{t(`page.side.${side}`)}</dt>
          <dd>{formatTime(clocks[`${side}_ms`])}</dd>
        </div>
      ))}
    </dl>
  );
}
