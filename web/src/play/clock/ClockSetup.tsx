import { Timer } from "lucide-preact";
import { stored } from "../../browser/storage";
import { t, type Key } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { ControlInWords, describeRefusal } from "./ControlInWords";
import { canStayAwake } from "./awake";
import { parseControl } from "./control";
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
  const read = parseControl(text);
  const refusal = "fault" in read ? describeRefusal(read) : undefined;
  const start = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    if (refusal) event.currentTarget.querySelector("input")?.focus();
    else setClock(text);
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
        error={refusal}
      />
      <p class="prose" role="status">
        <ControlInWords control={text} />
      </p>
      <Button type="submit" variant="primary" icon={Timer}>
        {t("page-clock.set")}
      </Button>
      {!canStayAwake && <p class="field-hint">{t("page-clock.may-sleep")}</p>}
    </form>
  );
}
