import { FolderOpen, Play, Printer, Shuffle } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import type { PuzzleFile } from "../../wire.gen";
import { pictureOf } from "../course/Emblem";
import { BackLink } from "../home/BackLink";
import { Standing, Weakness, WithLearning } from "../home/Learning";
import { Tile } from "../home/Tile";
import { loadedFile, loadFile } from "./loaded";
import { DailyTile, MistakesTile } from "./tiles";

/** The ways to choose puzzles. */
export function PuzzlesScreen() {
  useTitle(t("page-puzzles.title"));
  return (
    <WithLearning>
      {(learning) => (
        <div class="page syllabus">
          <header class="stack">
            <BackLink />
            <h1>{t("page-puzzles.title")}</h1>
            {learning.tried > 0 && <Standing learning={learning} />}
            <Weakness learning={learning} />
          </header>
          <section class="stack">
            <h2>{t("page-puzzles.for-you")}</h2>
            <ul class="lesson-cards">
              <Tile href="/learn/puzzles/mixed" title={t("page-puzzles.mixed")} picture={Shuffle}>
                <p class="muted">{t("page-puzzles.mixed.pitch")}</p>
              </Tile>
              <DailyTile learning={learning} />
              <MistakesTile learning={learning} />
            </ul>
          </section>
          <section class="stack">
            <h2>{t("page-puzzles.by-theme")}</h2>
            <ul class="lesson-cards theme-cards">
              {learning.themes.map(({ id, name, tried, clean }) => (
                <Tile
                  key={id}
                  href={`/learn/puzzles/${id}`}
                  title={name}
                  picture={pictureOf(id)}
                  share={clean / Math.max(tried, 10)}
                >
                  {tried > 0 && <p class="eyebrow">{t("page-course.solved", { Count: clean, Total: tried })}</p>}
                </Tile>
              ))}
            </ul>
          </section>
          <OwnFile />
        </div>
      )}
    </WithLearning>
  );
}

function OwnFile() {
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const [read, setRead] = useState<PuzzleFile>();
  const loaded = loadedFile.value;
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    setRead(undefined);
    if (file) run(() => loadFile(file).then(setRead));
    currentTarget.value = "";
  };
  return (
    <section class="stack">
      <h2>{t("page-puzzles.file")}</h2>
      <p class="muted">{t("page-puzzles.file.pitch")}</p>
      <div role="status">
        {read?.puzzles.length === 0 && <p>{t("page-puzzles.file.empty")}</p>}
        {loaded && (
          <p>
            <strong>{loaded.name}</strong> ·{" "}
            {t(loaded.more ? "page-puzzles.file.first" : "page-course.exercises", { Count: loaded.puzzles.length })}
          </p>
        )}
        {read && read.skipped > 0 && (
          <>
            <p>{t("page-puzzles.file.skipped", { Count: read.skipped })}</p>
            <ul>
              {read.problems.map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      <div class="row">
        <Button icon={FolderOpen} aria-busy={busy} onClick={() => picker.current?.click()}>
          {t("page-puzzles.file.open")}
        </Button>
        {loaded && (
          <>
            <LinkButton variant="primary" icon={Play} href="/learn/puzzles/file">
              {t("page-puzzles.file.solve")}
            </LinkButton>
            <LinkButton icon={Printer} href="/learn/worksheet?of=file">
              {t("page-course.book.print")}
            </LinkButton>
          </>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={open} />
      <Problem error={error} />
    </section>
  );
}
