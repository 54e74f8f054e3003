import type { ComponentChildren } from "preact";
import { useResource } from "../../api/useResource";
import { Failure, Loading } from "../../ui/States";
import type { Course, Lesson } from "../../wire.gen";

/** Shows a screen once the lessons have loaded. */
export function WithCourse({ children }: { children: (lessons: Lesson[]) => ComponentChildren }) {
  const { data, error, reload } = useResource<Course>("/api/lessons");
  if (data) return <>{children(data.lessons)}</>;
  return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
}
