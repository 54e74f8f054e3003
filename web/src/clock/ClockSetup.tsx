import { Timer } from "lucide-preact";
import { useAnswer } from "../api/useAnswer";
import { stored } from "../browser/storage";
import { language, t, type Key } from "../i18n/i18n";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Fields";
import type { ClockPeriod, ClockReading } from "../wire.gen";
import { canStayAwake } from "./awake";
import { setClock } from "./session";

const presets: [control: string, kind: Key][] = [
  ["3+2", "page-clock.kind.blitz"],
  ["5+0", "page-clock.kind.blitz"],
  ["5+3", "page-clock.kind.blitz"],
  ["10+5", "page-clock.kind.rapid"],
  ["15+10", "page-clock.kind.rapid"],
  ["30+0", "page-clock.kind.rapid"],
  ["90+30", "page-clock.kind.standard"],
  ["5d3", "page-clock.kind.delay"],
  ["5b3", "page-clock.kind.bronstein"],
  ["40/90+30,30+30", "page-clock.kind.periods"],
];

const control = stored("clock.control", "10+5");

/** Chooses the time control, and says in words what it means. */
export function ClockSetup() {
  const text = control.value.trim();
  const { data, error, fresh, reload } = useAnswer<ClockReading>("/api/clock", { control: text });
  const start = (event: Event) => {
    event.preventDefault();
    if (fresh && data) setClock(text, data);
    else reload();
  };
  return (
    <form class="page stack clock-setup" onSubmit={start}>
      <h1>{t("page-clock.title")}</h1>
      <p class="prose muted">{t("page-clock.pitch")}</p>
      <div class="clock-presets" role="group" aria-label={t("page-clock.presets")}>
        {presets.map(([preset, kind]) => (
          <Button key={preset} aria-pressed={preset === text} onClick={() => (control.value = preset)}>
            <strong>{preset}</strong> <span>{t(kind)}</span>
          </Button>
        ))}
      </div>
      <TextField
        code
        label={t("page-clock.control")}
        value={control.value}
        onInput={(typed) => (control.value = typed)}
        hint={t("page-clock.control.hint")}
        error={error?.message}
      />
      <p class="prose" role="status">
        {data?.periods.map(describe).join(" ")}
      </p>
      <Button type="submit" variant="primary" icon={Timer} disabled={!fresh}>
        {t("page-clock.set")}
      </Button>
      {!canStayAwake && <p class="field-hint">{t("page-clock.may-sleep")}</p>}
    </form>
  );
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
