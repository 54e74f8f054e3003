import "./worksheet.css";
import { ChevronLeft, ChevronRight, Printer } from "lucide-preact";
import { useCall } from "../../api/useCall";
import { usePlace } from "../../app/place";
import { address, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { CourseOutline, Theme, WorksheetRequest } from "../../wire.gen";
import { BackLink } from "../home/BackLink";
import { WithLearning } from "../home/Learning";
import { loadedFile } from "../puzzles/loaded";
import { Sheets } from "./Sheets";

/** Chooses a worksheet and prints it. "?of=" presets the choice. */
export function WorksheetScreen() {
  useTitle(t("page-worksheet.title"));
  return <WithLearning>{({ themes }, courses) => <Maker themes={themes} courses={courses} />}</WithLearning>;
}

interface Choice {
  /** "theme:ID", "lesson:ID", "file" or "positions". */
  of: string;
  perPage: number;
  level: number;
  sheet: number;
  positions: string;
}

function requestFor({ of, perPage, level, sheet, positions }: Choice): WorksheetRequest {
  const [kind, id] = of.split(":");
  if (kind === "lesson") return { lesson: id };
  if (kind === "theme") return { theme: id, level, sheet, count: perPage };
  if (kind === "file") return { puzzles: loadedFile.value?.puzzles.slice((sheet - 1) * perPage, sheet * perPage) };
  return { positions };
}

function Maker({ themes, courses }: { themes: Theme[]; courses: CourseOutline[] }) {
  const preset = address.value.searchParams.get("of") ?? "theme:mateIn1";
  const initial = { of: preset, perPage: preset.startsWith("lesson") ? 6 : 12, level: 0, sheet: 1, positions: "" };
  const [choice, setChoice] = usePlace<Choice>("worksheet", initial);
  const change = (part: Partial<Choice>) => setChoice({ ...choice, ...part });
  const { data, error, fresh, reload } = useCall("worksheet", { body: requestFor(choice) }, { typing: true });
  const { of, sheet, perPage } = choice;
  const numbered = of.startsWith("theme") || of === "file";
  const lastSheet = of === "file" ? Math.ceil((loadedFile.value?.puzzles.length ?? 0) / perPage) : 999;
  const ready = data !== undefined && data.items.length > 0;
  const levels = ([0, 1, 2] as const).map((value) => ({ value, label: t(`page-worksheet.level.${value}`) }));
  const title = [
    data?.title,
    of.startsWith("theme") && levels[choice.level]?.label,
    numbered && t("page-worksheet.sheet", { Number: sheet }),
  ];
  return (
    <div class="page worksheet">
      <div class="stack no-print">
        <BackLink />
        <h1>{t("page-worksheet.title")}</h1>
        <label class="field">
          <span class="field-label">{t("page-worksheet.of")}</span>
          <select
            class="input"
            value={of}
            onChange={({ currentTarget: { value } }) =>
              change({ of: value, sheet: 1, perPage: value.startsWith("lesson") ? 6 : perPage })
            }
          >
            <Subjects themes={themes} courses={courses} />
          </select>
        </label>
        {of === "positions" && (
          <label class="field">
            <span class="field-label">{t("page-worksheet.positions.label")}</span>
            <textarea
              class="input input-code"
              rows={6}
              wrap="off"
              spellcheck={false}
              value={choice.positions}
              onInput={(event) => change({ positions: event.currentTarget.value })}
            />
          </label>
        )}
        {of.startsWith("theme") && (
          <Segmented<number>
            label={t("page-worksheet.level")}
            options={levels}
            value={choice.level}
            onChange={(level) => change({ level })}
          />
        )}
        <Segmented
          label={t("page-worksheet.per-page")}
          options={[6, 12].map((value) => ({ value, label: value }))}
          value={perPage}
          onChange={(value) => change({ perPage: value, sheet: 1 })}
        />
        {numbered && (
          <div class="row" data-repeats>
            <IconButton
              icon={ChevronLeft}
              label={t("page-worksheet.previous")}
              disabled={sheet <= 1}
              onClick={() => change({ sheet: sheet - 1 })}
            />
            <span role="status">{t("page-worksheet.sheet", { Number: sheet })}</span>
            <IconButton
              icon={ChevronRight}
              label={t("page-worksheet.next")}
              disabled={sheet >= lastSheet}
              onClick={() => change({ sheet: sheet + 1 })}
            />
          </div>
        )}
        <Button variant="primary" icon={Printer} disabled={!ready || !fresh} onClick={() => print()}>
          {t("page-course.book.print")}
        </Button>
        <Problem error={error} onRetry={error?.status === 0 ? reload : undefined} />
      </div>
      {ready && <Sheets worksheet={data} title={title.filter(Boolean).join(" · ")} perPage={perPage} />}
    </div>
  );
}

const option = (value: string, label: string) => (
  <option key={value} value={value}>
    {label}
  </option>
);

function Subjects({ themes, courses }: { themes: Theme[]; courses: CourseOutline[] }) {
  return (
    <>
      <optgroup label={t("page-puzzles.title")}>
        {themes.map(({ id, name }) => option(`theme:${id}`, name))}
        {option("theme:mixed", t("page-puzzles.mixed"))}
      </optgroup>
      <optgroup label={t("page-worksheet.own")}>
        {option("positions", t("page-worksheet.positions"))}
        {loadedFile.value && option("file", loadedFile.value.name)}
      </optgroup>
      {courses.map(({ id, title, lessons }) => (
        <optgroup key={id} label={title}>
          {lessons.map((lesson) => option(`lesson:${lesson.id}`, lesson.title))}
        </optgroup>
      ))}
    </>
  );
}
