import { t } from "../../i18n/i18n";
import type { Lesson } from "../../wire.gen";
import { ResumeButton } from "./CourseTeaser";
import { isFinished } from "./progress";
import { WithCourse } from "./WithCourse";

/** What someone has learned, for their own page. */
export function ProgressSummary() {
  return (
    <WithCourse>
      {(lessons) => (
        <div class="stack">
          <LessonsFinished lessons={lessons} />
          <div class="row">
            <ResumeButton lessons={lessons} />
          </div>
        </div>
      )}
    </WithCourse>
  );
}

export function LessonsFinished({ lessons }: { lessons: Lesson[] }) {
  const finished = lessons.filter(isFinished).length;
  return (
    <label class="syllabus-progress">
      <progress value={finished} max={lessons.length} />
      {t("page-course.progress", { Count: finished, Total: lessons.length })}
    </label>
  );
}
