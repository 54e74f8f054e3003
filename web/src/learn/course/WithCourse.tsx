import type { ComponentChildren } from "preact";
import { useCall } from "../../api/useCall";
import { Failure, Loading } from "../../ui/States";
import type { Lesson } from "../../wire.gen";
import { useProgress } from "./progress";

/** Shows a screen once the lessons and the learner's progress have loaded. */
export function WithCourse({ children }: { children: (lessons: Lesson[]) => ComponentChildren }) {
  const course = useCall("course", {});
  const progress = useProgress();
  if (course.data && progress.known) return <>{children(course.data.lessons)}</>;
  const { error, reload } = course.data ? progress : course;
  return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
}
