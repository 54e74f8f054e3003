// Where a learner stands, in the parts that several screens show.
import "./learn.css";
import { ArrowRight, BookOpen, Puzzle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Failure, Loading } from "../../ui/States";
import type { CourseOutline, Learning, NextStep } from "../../wire.gen";
import { Emblem, Medallion } from "../course/Emblem";
import { learner } from "../course/progress";
import { WithCourses } from "../course/WithCourses";

export function WithLearning(props: { children: (learning: Learning, courses: CourseOutline[]) => ComponentChildren }) {
  const { data, error, reload } = useCall("learning", { body: learner() });
  if (error && !data) return <Failure text={error.message} onRetry={reload} />;
  return <WithCourses>{(courses) => (data ? props.children(data, courses) : <Loading />)}</WithCourses>;
}

export function addressOf({ lesson, set }: NextStep): string {
  return lesson ? `/learn/${lesson}` : `/learn/puzzles/${set}`;
}

/** The one thing to do now. */
export function NextCard({ next, courses }: { next: NextStep; courses: CourseOutline[] }) {
  const lesson = courses.flatMap(({ lessons }) => lessons).find(({ id }) => id === next.lesson);
  return (
    <Link class="next-step" href={addressOf(next)}>
      {lesson ? <Emblem lesson={lesson} /> : <Medallion picture={Puzzle} share={0} />}
      <span>
        <span class="next-step-why">{next.why}</span> <strong>{next.title}</strong>
      </span>
      <ArrowRight size={32} />
    </Link>
  );
}

/** Before that many puzzles, one miss moves the rating by hundreds. */
const triedForRating = 10;

export function Standing({ learning: { tried, clean, rating = 0 } }: { learning: Learning }) {
  return (
    <p>
      {t("page-puzzles.standing", { Count: clean, Total: tried })}{" "}
      {tried >= triedForRating && t("page-puzzles.rating", { Rating: rating })}
    </p>
  );
}

/** What they miss most, in puzzles and in games, and what helps. */
export function Weakness({ learning: { weakest } }: { learning: Learning }) {
  if (!weakest) return null;
  const missed = weakest.tried - weakest.clean;
  return (
    <div class="weakness">
      <p>{t("page-puzzles.weakest", { Theme: weakest.name, Count: missed, Total: weakest.tried })}</p>
      <div class="row">
        <LinkButton small icon={BookOpen} href={`/learn/${weakest.lesson}`}>
          {t("page-puzzles.weakest.lesson", { Title: weakest.lesson_title })}
        </LinkButton>
        <LinkButton small icon={Puzzle} href={`/learn/puzzles/${weakest.id}`}>
          {t("page-puzzles.of-theme", { Theme: weakest.name })}
        </LinkButton>
      </div>
    </div>
  );
}
