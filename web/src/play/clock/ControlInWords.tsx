import { useCall } from "../../api/useCall";
import { language, t } from "../../i18n/i18n";
import type { ClockPeriod, ClockReading } from "../../wire.gen";

/** What a time control means, as the server reads it. Nothing is shown for text that is not one. */
export function ControlInWords({ control }: { control: string }) {
  const { data } = useCall("readClock", { body: { control } }, { typing: true });
  return <>{data && describeControl(data)}</>;
}

export function describeControl({ periods }: ClockReading): string {
  return periods.map(describe).join(" ");
}

function duration(ms: number): string {
  const [unit, size] = ms % 60_000 === 0 ? ["minute", 60_000] : ["second", 1000];
  return new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" }).format(ms / size);
}

function describe(period: ClockPeriod, index: number, periods: ClockPeriod[]): string {
  const values = { Time: duration(period.time_ms), Count: period.moves ?? 0, Bonus: duration(period.bonus_ms) };
  const sentences = [
    t(`page-clock.period.${index === 0 ? "first" : "then"}-${period.moves ? "moves" : "all"}`, values),
  ];
  if (period.moves && index === periods.length - 1) sentences.push(t("page-clock.period.repeats"));
  if (period.bonus_ms > 0) sentences.push(t(`page-clock.bonus.${period.mode}`, values));
  return sentences.join(" ");
}
