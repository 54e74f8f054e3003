import { stored } from "../../browser/storage";
import type { Lesson } from "../../wire.gen";

/** The exercises solved in this browser, each as "lesson/exercise". */
const solved = stored<string[]>("course.solved", []);

export function isSolved(lesson: Lesson, exercise: string): boolean {
  return solved.value.includes(`${lesson.id}/${exercise}`);
}

export function markSolved(lesson: Lesson, exercise: string): void {
  if (!isSolved(lesson, exercise)) solved.value = [...solved.value, `${lesson.id}/${exercise}`];
}

export function solvedCount(lesson: Lesson): number {
  return lesson.exercises.filter((exercise) => isSolved(lesson, exercise)).length;
}

export function isFinished(lesson: Lesson): boolean {
  return solvedCount(lesson) === lesson.exercises.length;
}

export function hasBegun(): boolean {
  return solved.value.length > 0;
}

/** Where to go on: the first unfinished lesson from the one last worked on, or else the first of all. */
export function lessonToResume(lessons: Lesson[]): Lesson | undefined {
  const latest = lessons.findIndex(({ id }) => solved.value.at(-1)?.startsWith(`${id}/`));
  return [...lessons.slice(Math.max(0, latest)), ...lessons].find((lesson) => !isFinished(lesson));
}

export function forgetProgress(): void {
  solved.value = [];
}
