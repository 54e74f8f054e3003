import "./course.css";
import { t } from "../../i18n/i18n";
import type { Lesson } from "../../wire.gen";
import { isFinished } from "./progress";

export function LessonsFinished({ lessons }: { lessons: Lesson[] }) {
  const finished = lessons.filter(isFinished).length;
  return (
    <p class="syllabus-progress">
      <progress class="done-bar" value={finished} max={lessons.length} aria-hidden="true" />
      {t("page-course.progress", { Count: finished, Total: lessons.length })}
    </p>
  );
}
