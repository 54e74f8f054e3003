import type { ComponentChildren } from "preact";
import { useCall } from "../../api/useCall";
import { Failure, Loading } from "../../ui/States";
import type { CourseOutline } from "../../wire.gen";
import { useProgress } from "./progress";

/** Shows a screen once the courses and the learner's progress have loaded. */
export function WithCourses({ children }: { children: (courses: CourseOutline[]) => ComponentChildren }) {
  const all = useCall("courses", {});
  const progress = useProgress();
  if (all.data && progress.known) return <>{children(all.data.courses)}</>;
  const { error, reload } = all.data ? progress : all;
  return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
}
