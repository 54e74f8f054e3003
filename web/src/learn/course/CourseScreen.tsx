import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { person } from "../../app/person";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import type { Lesson } from "../../wire.gen";
import { ResumeButton } from "./CourseTeaser";
import { Emblem } from "./Emblem";
import { forgetProgress, hasBegun, isFinished, solvedCount } from "./progress";
import { LessonsFinished } from "./ProgressSummary";
import { WithCourse } from "./WithCourse";
import { Link } from "../../ui/Link";

/** The list of lessons, with the learner's progress. */
export function CourseScreen() {
  return <WithCourse>{(lessons) => <Syllabus lessons={lessons} />}</WithCourse>;
}

function Syllabus({ lessons }: { lessons: Lesson[] }) {
  useTitle(t("page-course.title"));
  const finished = lessons.filter(isFinished).length;
  const chapters = [...new Set(lessons.map((lesson) => lesson.chapter))];
  return (
    <div class="page syllabus">
      <header class="stack">
        <h1>{t("page-course.title")}</h1>
        <p class="prose muted">{t(finished === lessons.length ? "page-course.all-done" : "page-course.pitch")}</p>
        <div class="row">
          <ResumeButton lessons={lessons} />
          <LinkButton href="/rules" icon={BookOpen}>
            {t("page-course.book.title")}
          </LinkButton>
        </div>
        {hasBegun() && <LessonsFinished lessons={lessons} />}
      </header>
      {chapters.map((chapter) => (
        <section key={chapter} class="stack">
          <h2>{chapter}</h2>
          <ul class="lesson-cards">
            {lessons.map(
              (lesson, index) =>
                lesson.chapter === chapter && <LessonCard key={lesson.id} lesson={lesson} number={index + 1} />,
            )}
          </ul>
        </section>
      ))}
      <Forget />
    </div>
  );
}

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }) {
  const counts = { Count: solvedCount(lesson), Total: lesson.exercises.length };
  let state = t("page-course.exercises", { Count: counts.Total });
  if (counts.Count > 0) state = isFinished(lesson) ? t("page-course.finished") : t("page-course.solved", counts);
  return (
    <li>
      <Link class="card lesson-card" href={`/learn/${lesson.id}`}>
        <Emblem lesson={lesson} />
        <div>
          <h3>{lesson.title}</h3>
          <p class="muted">{lesson.summary}</p>
          <p class="eyebrow">
            {t("page-course.lesson-number", { Number: number })} · {state}
          </p>
        </div>
      </Link>
    </li>
  );
}

function Forget() {
  const [asking, setAsking] = useState(false);
  return (
    <footer class="row muted">
      {person.value ? t("page-course.kept-for", { Name: person.value.name }) : t("page-course.kept")}
      {hasBegun() && (
        <Button variant="quiet" small onClick={() => setAsking(true)}>
          {t("page-course.forget")}
        </Button>
      )}
      {asking && (
        <Confirmation
          title={t("page-course.forget")}
          text={t("page-course.forget.text")}
          confirm={t("page-course.forget.confirm")}
          onConfirm={forgetProgress}
          onClose={() => setAsking(false)}
        />
      )}
    </footer>
  );
}
