import { ArrowRight, BookOpen } from "lucide-preact";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import type { Lesson } from "../../wire.gen";
import { Emblem } from "./Emblem";
import { hasBegun, isFinished, lessonToResume, useProgress } from "./progress";
import { Link } from "../../ui/Link";

/** The course on the home page: where the learner stands, and a way into every lesson. */
export function CourseTeaser() {
  const lessons = useCall("course", {}).data?.lessons ?? [];
  useProgress();
  return (
    <section class="card course-teaser" aria-labelledby="course-teaser-title">
      <div class="stack">
        <h2 id="course-teaser-title">{t("page-course.title")}</h2>
        <p class="prose muted">{t("page-course.pitch")}</p>
        <div class="row">
          <ResumeButton lessons={lessons} />
          <LinkButton href="/learn" icon={BookOpen}>
            {t("page-course.all-lessons")}
          </LinkButton>
        </div>
      </div>
      <ol class="course-teaser-lessons">
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <Link href={`/learn/${lesson.id}`}>
              <Emblem lesson={lesson} />
              {lesson.title}
              {isFinished(lesson) && <span class="visually-hidden">, {t("page-course.finished")}</span>}
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Leads to the lesson to do next, while there is one. */
export function ResumeButton({ lessons }: { lessons: Lesson[] }) {
  const next = lessonToResume(lessons);
  if (!next) return null;
  return (
    <LinkButton variant="primary" href={`/learn/${next.id}`} icon={ArrowRight}>
      {hasBegun(lessons) ? t("page-course.resume", { Title: next.title }) : t("page-course.begin")}
    </LinkButton>
  );
}
