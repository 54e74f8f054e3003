import "./learn.css";
import { t } from "../../i18n/i18n";
import { Link } from "../../ui/Link";
import { LessonsFinished } from "../course/LessonsFinished";
import { hasBegun } from "../course/progress";
import { NextCard, Standing, Weakness, WithLearning } from "./Learning";

/** What someone has learned, what they miss most and what comes next, for their own page. */
export function ProgressSummary() {
  return (
    <WithLearning>
      {(learning, courses) => (
        <div class="stack">
          <NextCard next={learning.next} courses={courses} />
          {courses
            .filter(({ lessons }) => hasBegun(lessons))
            .map(({ id, title, lessons }) => (
              <div key={id}>
                <Link href={`/learn/course/${id}`}>{title}</Link>
                <LessonsFinished lessons={lessons} />
              </div>
            ))}
          {learning.tried > 0 && (
            <div>
              <Link href="/learn/puzzles">{t("page-puzzles.title")}</Link>
              <Standing learning={learning} />
            </div>
          )}
          <Weakness learning={learning} />
        </div>
      )}
    </WithLearning>
  );
}
