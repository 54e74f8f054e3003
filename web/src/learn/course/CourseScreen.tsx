import { ArrowRight, BookOpen } from "lucide-preact";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { NotFound } from "../../ui/States";
import type { CourseOutline, Lesson } from "../../wire.gen";
import { BackLink } from "../home/BackLink";
import { Emblem } from "./Emblem";
import { LessonsFinished } from "./LessonsFinished";
import { hasBegun, isFinished, lessonToResume, solvedCount, starsOf } from "./progress";
import { Stars } from "./Stars";
import { WithCourses } from "./WithCourses";

/** The lessons of one course, with the learner's progress. */
export function CourseScreen({ id }: { id: string }) {
  return (
    <WithCourses>
      {(courses) => {
        const course = courses.find((it) => it.id === id);
        return course ? <Syllabus course={course} /> : <NotFound text={t("page-course.no-lesson")} />;
      }}
    </WithCourses>
  );
}

function Syllabus({ course: { id, title, summary, lessons } }: { course: CourseOutline }) {
  useTitle(title);
  const chapters = [...new Set(lessons.map((lesson) => lesson.chapter))];
  return (
    <div class="page syllabus">
      <header class="stack">
        <BackLink />
        <h1>{title}</h1>
        <p class="prose muted">{lessons.every(isFinished) ? t("page-course.all-done") : summary}</p>
        <div class="row">
          <ResumeButton lessons={lessons} />
          {id === "rules" && (
            <LinkButton href="/rules" icon={BookOpen}>
              {t("page-course.book.title")}
            </LinkButton>
          )}
        </div>
        {hasBegun(lessons) && <LessonsFinished lessons={lessons} />}
      </header>
      {chapters.map((chapter) => (
        <section key={chapter} class="stack">
          <h2 class={chapter ? undefined : "visually-hidden"}>{chapter || t("page-course.all-lessons")}</h2>
          <ul class="lesson-cards">
            {lessons.map(
              (lesson, index) =>
                lesson.chapter === chapter && <LessonCard key={lesson.id} lesson={lesson} number={index + 1} />,
            )}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Leads to the lesson to do next, while there is one. */
function ResumeButton({ lessons }: { lessons: Lesson[] }) {
  const next = lessonToResume(lessons);
  if (!next) return null;
  return (
    <LinkButton variant="primary" href={`/learn/${next.id}`} icon={ArrowRight}>
      {hasBegun(lessons) ? t("page-course.resume", { Title: next.title }) : t("page-course.begin")}
    </LinkButton>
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
            {t("page-course.lesson-number", { Number: number })} ·{" "}
            {starsOf(lesson) > 0 ? <Stars earned={starsOf(lesson)} /> : state}
          </p>
        </div>
      </Link>
    </li>
  );
}
