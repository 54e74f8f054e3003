import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/call";
import { useCall, type Resource } from "../../api/useCall";
import { person } from "../../app/person";
import { stored } from "../../browser/storage";
import type { Lesson } from "../../wire.gen";

/** The exercises that a visitor has solved in this browser, each as "lesson/exercise". A new person adopts them. */
export const solvedByVisitor = stored<string[]>("course.solved", []);

/** Those of each person, as far as this page knows. The service stores them as it judges. */
const solvedByPerson = signal<Record<string, string[]>>({});

function solved(): string[] {
  return person.value ? (solvedByPerson.value[person.value.id] ?? []) : solvedByVisitor.value;
}

function setSolved(exercises: string[]): void {
  if (person.value) solvedByPerson.value = { ...solvedByPerson.value, [person.value.id]: exercises };
  else solvedByVisitor.value = exercises;
}

/** Fetches the person's progress, which may have been made on another device. The functions below then tell of it. */
export function useProgress(): Pick<Resource<unknown>, "error" | "reload"> & { known: boolean } {
  const id = person.value?.id;
  const { data, error, reload } = useCall("myProgress", id ? {} : null);
  useEffect(() => data && setSolved(data.solved), [data]);
  return { known: !id || id in solvedByPerson.value, error, reload };
}

export function isSolved(lesson: Lesson, exercise: string): boolean {
  return solved().includes(`${lesson.id}/${exercise}`);
}

export function markSolved(lesson: Lesson, exercise: string): void {
  if (!isSolved(lesson, exercise)) setSolved([...solved(), `${lesson.id}/${exercise}`]);
}

export function solvedCount(lesson: Lesson): number {
  return lesson.exercises.filter((exercise) => isSolved(lesson, exercise)).length;
}

export function isFinished(lesson: Lesson): boolean {
  return solvedCount(lesson) === lesson.exercises.length;
}

export function hasBegun(): boolean {
  return solved().length > 0;
}

/** Where to go on: the first unfinished lesson from the one last worked on, or else the first of all. */
export function lessonToResume(lessons: Lesson[]): Lesson | undefined {
  const latest = lessons.findIndex(({ id }) => solved().at(-1)?.startsWith(`${id}/`));
  return [...lessons.slice(Math.max(0, latest)), ...lessons].find((lesson) => !isFinished(lesson));
}

export async function forgetProgress(): Promise<void> {
  if (person.value) await call("forgetProgress", {});
  setSolved([]);
}
