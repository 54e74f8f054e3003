import { Timer } from "lucide-preact";
import { useCall } from "../../api/useCall";
import { stored } from "../../browser/storage";
import { t, type Key } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { describeControl } from "./ControlInWords";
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
  const { data, error, fresh, reload } = useCall("readClock", { body: { control: text } }, { typing: true });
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
        {data && describeControl(data)}
      </p>
      <Button type="submit" variant="primary" icon={Timer} disabled={!fresh}>
        {t("page-clock.set")}
      </Button>
      {!canStayAwake && <p class="field-hint">{t("page-clock.may-sleep")}</p>}
    </form>
  );
}
