import { language, t } from "../../i18n/i18n";
import { parseControl, type Control, type Period, type Refusal } from "./control";

/** What a time control means. Nothing is shown for text that is not one. */
export function ControlInWords({ control }: { control: string }) {
  const read = parseControl(control);
  return <>{"fault" in read ? "" : read.map((period, index) => describe(period, index, read)).join(" ")}</>;
}

export function describeRefusal({ fault, period = "" }: Refusal): string {
  return t(`page-clock.fault.${fault}`, { Period: period });
}

const units = [
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** "90 minutes", "2 hours", "3 minutes and 30 seconds". */
function duration(ms: number): string {
  const say = ([unit, size]: (typeof units)[number], amount: number) =>
    new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" }).format(amount / size);
  const [hour, minute, second] = units;
  if (ms > 0 && ms % hour[1] === 0) return say(hour, ms);
  const seconds = ms % minute[1];
  const parts = [ms > seconds && say(minute, ms - seconds), seconds > 0 && say(second, seconds)];
  return new Intl.ListFormat(language.value).format(parts.filter((part) => part !== false));
}

function describe(period: Period, index: number, control: Control): string {
  const values = { Time: duration(period.time), Count: period.moves, Bonus: duration(period.bonus) };
  const sentences = [
    t(`page-clock.period.${index === 0 ? "first" : "then"}-${period.moves ? "moves" : "all"}`, values),
  ];
  if (period.moves && index === control.length - 1) sentences.push(t("page-clock.period.repeats"));
  if (period.bonus > 0) sentences.push(t(`page-clock.bonus.${period.mode}`, values));
  return sentences.join(" ");
}
