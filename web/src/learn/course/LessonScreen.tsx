import "./lesson.css";
import { ArrowRight, BookOpen, Check, Printer, Puzzle, Swords, Undo2 } from "lucide-preact";
import { call } from "../../api/call";
import { transport } from "../../api/transport";
import { useEffect, useRef } from "preact/hooks";
import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, LinkButton } from "../../ui/Button";
import { NotFound } from "../../ui/States";
import type { CourseOutline, Lesson } from "../../wire.gen";
import { ExerciseBoard } from "../exercise/ExerciseBoard";
import { Listen } from "../exercise/Listen";
import { useWork } from "../exercise/useWork";
import { NextCard, WithLearning } from "../home/Learning";
import { Emblem } from "./Emblem";
import { Articles, Points } from "./Points";
import { isFinished, isSolved, markSolved, starsOf } from "./progress";
import { Stars } from "./Stars";
import { BackToClass, WayBack } from "./WayBack";
import { WithCourses } from "./WithCourses";

/** One lesson. Its step is in the address: 0 is the rule, then come the exercises, then the ending. */
export function LessonScreen({ id }: { id: string }) {
  return (
    <WithCourses>
      {(courses) => {
        for (const course of courses) {
          const lesson = course.lessons.find((it) => it.id === id);
          if (lesson) return <Steps course={course} lesson={lesson} />;
        }
        return <NotFound text={t("page-course.no-lesson")} />;
      }}
    </WithCourses>
  );
}

function goTo(step: number): void {
  const url = new URL(address.value);
  url.searchParams.set("step", String(step));
  navigate(url.href, { replace: true });
  scrollTo(0, 0);
}

/** The step of the first unsolved exercise, or that of the ending. */
function firstUnsolved(lesson: Lesson): number {
  const index = lesson.exercises.findIndex((exercise) => !isSolved(lesson, exercise));
  return 1 + (index < 0 ? lesson.exercises.length : index);
}

interface LessonProps {
  course: CourseOutline;
  lesson: Lesson;
}

const isForYoung = (course: CourseOutline) => course.id === "first-steps";

function Steps({ course, lesson }: LessonProps) {
  useTitle(lesson.title);
  const step = Number(address.value.searchParams.get("step"));
  const exercise = lesson.exercises[step - 1];
  const ended = step > lesson.exercises.length && isFinished(lesson);
  const content = useRef<HTMLDivElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) content.current?.focus({ preventScroll: true });
    shown.current = step;
  }, [step]);

  return (
    <div class="lesson immersive" data-young={isForYoung(course)}>
      <LessonBar course={course} lesson={lesson} step={exercise || ended ? step : 0} />
      <div ref={content} tabIndex={-1} data-keeps-focus>
        {exercise && <Exercise key={exercise} course={course} lesson={lesson} id={exercise} step={step} />}
        {ended && <Ending course={course} lesson={lesson} />}
        {!exercise && !ended && <Rule course={course} lesson={lesson} />}
      </div>
    </div>
  );
}

function Exercise({ course, lesson, id, step }: LessonProps & { id: string; step: number }) {
  const work = useWork(id, async (body) => {
    const exercise = await call("exercise", { lesson: lesson.id, exercise: id, body });
    if (exercise.solved) markSolved(lesson, id, exercise.earned);
    return exercise;
  });
  return (
    <ExerciseBoard
      work={work}
      young={isForYoung(course)}
      heading={t("page-course.exercise-of", { Number: step, Total: lesson.exercises.length })}
      onNext={() => goTo(step < lesson.exercises.length ? step + 1 : firstUnsolved(lesson))}
    />
  );
}

function LessonBar({ course, lesson, step }: LessonProps & { step: number }) {
  const current = (n: number) => (n === step ? "step" : undefined);
  return (
    <header class="lesson-bar">
      <WayBack href={`/learn/course/${course.id}`} label={t("page-course.all-lessons")} />
      <h1>{lesson.title}</h1>
      <nav aria-label={t("page-course.steps")}>
        <button type="button" aria-current={current(0)} aria-label={t("page-course.rule")} onClick={() => goTo(0)}>
          <BookOpen size={15} />
        </button>
        {lesson.exercises.map((exercise, index) => {
          const solved = isSolved(lesson, exercise);
          return (
            <button
              key={exercise}
              type="button"
              aria-current={current(index + 1)}
              aria-label={t(solved ? "page-course.exercise-solved" : "page-course.exercise", { Number: index + 1 })}
              data-solved={solved}
              onClick={() => goTo(index + 1)}
            >
              {solved ? <Check size={15} strokeWidth={3} /> : index + 1}
            </button>
          );
        })}
      </nav>
      <BackToGame />
    </header>
  );
}

/** A game that opens a lesson names itself in "from". */
function BackToGame() {
  const from = address.value.searchParams.get("from") ?? "";
  if (!/^\/(game|review)\/[\w-]+$/.test(from)) return null;
  const goBack = () => {
    if (!transport.hasServer) return navigate(from);
    window.close();
    // Still here: the browser does not let this tab close itself.
    setTimeout(() => navigate(from), 200);
  };
  return (
    <Button small icon={Undo2} onClick={goBack}>
      {t("page-course.back-to-game")}
    </Button>
  );
}

function Rule({ course, lesson }: LessonProps) {
  const young = isForYoung(course);
  return (
    <div class="lesson-rule">
      <div class="lesson-points">
        <Points lesson={lesson} heading="h2" />
      </div>
      <div class="row">
        {young && <Listen text={lesson.points.map(({ text }) => text).join(" ")} />}
        <Articles lesson={lesson} />
        <LinkButton variant="quiet" small icon={Printer} href={`/learn/worksheet?of=lesson:${lesson.id}`}>
          {t("page-worksheet.of-lesson")}
        </LinkButton>
      </div>
      <Button variant="primary" icon={ArrowRight} onClick={() => goTo(isFinished(lesson) ? 1 : firstUnsolved(lesson))}>
        {t(young ? "page-course.practise.young" : "page-course.practise")}
      </Button>
    </div>
  );
}

function Ending({ course, lesson }: LessonProps) {
  const following = course.lessons[course.lessons.indexOf(lesson) + 1];
  useEffect(() => announce(t("page-course.ending.title")), []);
  return (
    <div class="lesson-ending">
      <Emblem lesson={lesson} />
      <h2>{t("page-course.ending.title")}</h2>
      {starsOf(lesson) > 0 && <Stars earned={starsOf(lesson)} />}
      <WithLearning>
        {({ next }, courses) => (
          <>
            <NextCard next={next} courses={courses} />
            <div class="row">
              <BackToClass />
              {isForYoung(course) && <Listen text={`${t("page-course.ending.title")} ${next.why}. ${next.title}`} />}
              {lesson.themes?.map(
                ({ id, name }) =>
                  id !== next.set && (
                    <LinkButton key={id} icon={Puzzle} href={`/learn/puzzles/${id}`}>
                      {t("page-puzzles.of-theme", { Theme: name })}
                    </LinkButton>
                  ),
              )}
              {following && following.id !== next.lesson && (
                <LinkButton icon={ArrowRight} href={`/learn/${following.id}`}>
                  {t("page-course.ending.next", { Title: following.title })}
                </LinkButton>
              )}
              <LinkButton icon={Swords} href="/">
                {t("page-course.ending.play")}
              </LinkButton>
            </div>
          </>
        )}
      </WithLearning>
    </div>
  );
}
