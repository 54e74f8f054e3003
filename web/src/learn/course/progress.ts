import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/call";
import { useCall, type Resource } from "../../api/useCall";
import { person } from "../../app/person";
import { stored } from "../../browser/storage";
import type { Learner, Lesson, Progress, PuzzleResult } from "../../wire.gen";

// What a visitor has done in this browser, until a person adopts it. Exercises are "lesson/exercise".
const solvedByVisitor = stored<string[]>("course.solved", []);
const starsOfVisitor = stored<Record<string, number>>("course.stars", {});
const puzzlesOfVisitor = stored<PuzzleResult[]>("course.puzzles", []);

/** A visitor's history goes with each request for a puzzle, so only its end is kept. */
const mostResults = 500;

export function visitorProgress(): Progress {
  return { solved: solvedByVisitor.value, stars: starsOfVisitor.value, puzzles: puzzlesOfVisitor.value };
}

export function visitorHasProgress(): boolean {
  return solvedByVisitor.value.length + puzzlesOfVisitor.value.length > 0;
}

export function forgetVisitorProgress(): void {
  solvedByVisitor.value = [];
  starsOfVisitor.value = {};
  puzzlesOfVisitor.value = [];
}

const keyOf = ({ puzzle, clean, at }: PuzzleResult) => `${puzzle} ${clean} ${at.slice(0, 10)}`;

/** Joins more progress to the visitor's. A puzzle counts once a day for each way that it can go. */
export function addVisitorProgress({ solved, stars = {}, puzzles = [] }: Progress): void {
  solvedByVisitor.value = [...new Set([...solved, ...solvedByVisitor.value])];
  const better = Object.entries(stars).filter(([name, earned]) => earned > (starsOfVisitor.value[name] ?? 0));
  starsOfVisitor.value = { ...starsOfVisitor.value, ...Object.fromEntries(better) };
  const known = new Set(puzzlesOfVisitor.value.map(keyOf));
  const all = [...puzzlesOfVisitor.value, ...puzzles.filter((result) => !known.has(keyOf(result)))];
  puzzlesOfVisitor.value = all.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at)).slice(-mostResults);
}

export const utcOffset = (): number => -new Date().getTimezoneOffset();

/** Whoever is learning, for a request that depends on their progress. */
export function learner(): Learner {
  return { visitor: person.value ? undefined : visitorProgress(), utc_offset: utcOffset() };
}

/** Keeps a visitor's results. The service keeps a person's. */
export function keepResults(puzzles: PuzzleResult[]): void {
  if (!person.value && puzzles.length > 0) addVisitorProgress({ solved: [], puzzles });
}

/** Each person's progress, as far as this page knows. The service stores it as it judges. */
const progressOfPeople = signal<Record<string, Progress>>({});

function progress(): Progress {
  return person.value ? (progressOfPeople.value[person.value.id] ?? { solved: [] }) : visitorProgress();
}

function setProgress(made: Progress): void {
  if (person.value) {
    progressOfPeople.value = { ...progressOfPeople.value, [person.value.id]: made };
  } else {
    solvedByVisitor.value = made.solved;
    starsOfVisitor.value = made.stars ?? {};
  }
}

/** Fetches the person's progress, which may have been made on another device. The functions below then tell of it. */
export function useProgress(): Pick<Resource<unknown>, "error" | "reload"> & { known: boolean } {
  const id = person.value?.id;
  const { data, error, reload } = useCall("myProgress", id ? {} : null);
  useEffect(() => data && setProgress(data), [data]);
  return { known: !id || id in progressOfPeople.value, error, reload };
}

export function isSolved(lesson: Lesson, exercise: string): boolean {
  return progress().solved.includes(`${lesson.id}/${exercise}`);
}

export function markSolved(lesson: Lesson, exercise: string, earned = 0): void {
  const name = `${lesson.id}/${exercise}`;
  const { solved, stars = {} } = progress();
  setProgress({
    solved: solved.includes(name) ? solved : [...solved, name],
    stars: earned > (stars[name] ?? 0) ? { ...stars, [name]: earned } : stars,
  });
}

export function solvedCount(lesson: Lesson): number {
  return lesson.exercises.filter((exercise) => isSolved(lesson, exercise)).length;
}

export function isFinished(lesson: Lesson): boolean {
  return solvedCount(lesson) === lesson.exercises.length;
}

/** The stars of a finished lesson: the mean of its exercises', rounded down. It is 0 if it gives none. */
export function starsOf({ id, exercises }: Lesson): number {
  const earned = exercises.map((exercise) => progress().stars?.[`${id}/${exercise}`] ?? 0);
  return earned.includes(0) ? 0 : Math.floor(earned.reduce((sum, stars) => sum + stars) / earned.length);
}

export function hasBegun(lessons: Lesson[]): boolean {
  return lessons.some((lesson) => solvedCount(lesson) > 0);
}

/** Where to go on in a course: the first unfinished lesson from the one last worked on, or else the first of all. */
export function lessonToResume(lessons: Lesson[]): Lesson | undefined {
  const latest = lessons.findIndex(({ id }) => progress().solved.at(-1)?.startsWith(`${id}/`));
  return [...lessons.slice(Math.max(0, latest)), ...lessons].find((lesson) => !isFinished(lesson));
}

export async function forgetProgress(): Promise<void> {
  if (!person.value) return forgetVisitorProgress();
  await call("forgetProgress", {});
  setProgress({ solved: [] });
}
