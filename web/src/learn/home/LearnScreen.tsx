import { Crown, Printer, Puzzle, Scale, Star, Swords, type LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { person } from "../../app/person";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import type { CourseOutline } from "../../wire.gen";
import { forgetProgress, hasBegun, isFinished } from "../course/progress";
import { DailyTile, MistakesTile } from "../puzzles/tiles";
import { NextCard, Weakness, WithLearning } from "./Learning";
import { RuleBookTile } from "./RuleBookTile";
import { Tile } from "./Tile";

const pictures: Record<string, LucideIcon> = { "first-steps": Star, rules: Scale, "play-well": Swords, endings: Crown };

/** The Learn tab: the one thing to do next, and then all that there is. */
export function LearnScreen() {
  useTitle(t("page.nav.learn"));
  const [fresh, setFresh] = useState(0);
  return (
    <WithLearning key={fresh}>
      {(learning, courses) => (
        <div class="page syllabus">
          <header class="stack">
            <h1>{t("page.nav.learn")}</h1>
            <NextCard next={learning.next} courses={courses} />
            <Weakness learning={learning} />
          </header>
          <section class="stack">
            <h2>{t("page-course.courses")}</h2>
            <ul class="lesson-cards learn-courses">
              {courses.map((course) => (
                <CourseTile key={course.id} course={course} />
              ))}
            </ul>
          </section>
          <section class="stack">
            <h2>{t("page-puzzles.practice")}</h2>
            <ul class="lesson-cards">
              <DailyTile learning={learning} />
              <Tile href="/learn/puzzles" title={t("page-puzzles.title")} picture={Puzzle}>
                <p class="muted">{t("page-puzzles.pitch")}</p>
              </Tile>
              <MistakesTile learning={learning} />
            </ul>
          </section>
          <section class="stack">
            <h2>{t("page-course.on-paper")}</h2>
            <ul class="lesson-cards">
              <Tile href="/learn/worksheet" title={t("page-worksheet.title")} picture={Printer}>
                <p class="muted">{t("page-worksheet.pitch")}</p>
              </Tile>
              <RuleBookTile />
            </ul>
          </section>
          <Forget
            begun={learning.tried + learning.mistakes > 0 || courses.some(({ lessons }) => hasBegun(lessons))}
            onForgotten={() => setFresh(fresh + 1)}
          />
        </div>
      )}
    </WithLearning>
  );
}

function CourseTile({ course: { id, title, summary, lessons } }: { course: CourseOutline }) {
  const finished = lessons.filter(isFinished).length;
  return (
    <Tile href={`/learn/course/${id}`} title={title} picture={pictures[id] ?? "P"} share={finished / lessons.length}>
      <p class="muted">{summary}</p>
      <p class="eyebrow">
        {finished > 0
          ? t("page-course.progress", { Count: finished, Total: lessons.length })
          : t("page-course.lessons", { Count: lessons.length })}
      </p>
    </Tile>
  );
}

function Forget({ begun, onForgotten }: { begun: boolean; onForgotten: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <footer class="row muted">
      {person.value ? t("page-course.kept-for", { Name: person.value.name }) : t("page-course.kept")}
      {begun && (
        <Button variant="quiet" small onClick={() => setAsking(true)}>
          {t("page-course.forget")}
        </Button>
      )}
      {asking && (
        <Confirmation
          title={t("page-course.forget")}
          text={t("page-course.forget.text")}
          confirm={t("page-course.forget.confirm")}
          onConfirm={() => forgetProgress().then(onForgotten)}
          onClose={() => setAsking(false)}
        />
      )}
    </footer>
  );
}
