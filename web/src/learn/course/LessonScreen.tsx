import "./lesson.css";
import { ArrowRight, BookOpen, Check, ChevronLeft, Swords, Undo2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { address, navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, LinkButton } from "../../ui/Button";
import { NotFound } from "../../ui/States";
import type { Lesson } from "../../wire.gen";
import { Emblem } from "./Emblem";
import { ExerciseBoard } from "./ExerciseBoard";
import { Articles, Points } from "./Points";
import { isFinished, isSolved, markSolved } from "./progress";
import { WithCourse } from "./WithCourse";
import { Link } from "../../ui/Link";

/** One lesson. Its step is in the address: 0 is the rule, then come the exercises, then the ending. */
export function LessonScreen({ id }: { id: string }) {
  return (
    <WithCourse>
      {(lessons) => {
        const index = lessons.findIndex((lesson) => lesson.id === id);
        const lesson = lessons[index];
        if (!lesson) return <NotFound text={t("page-course.no-lesson")} />;
        return <Steps lesson={lesson} following={lessons[index + 1]} />;
      }}
    </WithCourse>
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

function Steps({ lesson, following }: { lesson: Lesson; following?: Lesson }) {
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
    <div class="lesson immersive">
      <LessonBar lesson={lesson} step={exercise || ended ? step : 0} />
      <div ref={content} tabIndex={-1} class="lesson-step">
        {exercise && (
          <ExerciseBoard
            key={exercise}
            lesson={lesson.id}
            id={exercise}
            heading={t("page-course.exercise-of", { Number: step, Total: lesson.exercises.length })}
            onSolved={() => markSolved(lesson, exercise)}
            onNext={() => goTo(step < lesson.exercises.length ? step + 1 : firstUnsolved(lesson))}
          />
        )}
        {ended && <Ending lesson={lesson} following={following} />}
        {!exercise && !ended && <Rule lesson={lesson} />}
      </div>
    </div>
  );
}

function LessonBar({ lesson, step }: { lesson: Lesson; step: number }) {
  const current = (n: number) => (n === step ? "step" : undefined);
  return (
    <header class="lesson-bar">
      <Link class="button button-quiet button-icon" href="/learn" aria-label={t("page-course.all-lessons")}>
        <ChevronLeft size={22} />
      </Link>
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

/** A game opens its lessons in another tab, and names itself in "from". */
function BackToGame() {
  const from = address.value.searchParams.get("from") ?? "";
  if (!/^\/(game|review)\/[\w-]+$/.test(from)) return null;
  const goBack = () => {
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

function Rule({ lesson }: { lesson: Lesson }) {
  return (
    <div class="lesson-rule">
      <div class="lesson-points">
        <Points lesson={lesson} heading="h2" />
      </div>
      <footer>
        <Articles lesson={lesson} />
        <Button
          variant="primary"
          icon={ArrowRight}
          onClick={() => goTo(isFinished(lesson) ? 1 : firstUnsolved(lesson))}
        >
          {t("page-course.practise")}
        </Button>
      </footer>
    </div>
  );
}

function Ending({ lesson, following }: { lesson: Lesson; following?: Lesson }) {
  useEffect(() => announce(t("page-course.ending.title")), []);
  return (
    <div class="lesson-ending">
      <Emblem lesson={lesson} />
      <h2>{t("page-course.ending.title")}</h2>
      <p class="prose muted">{t("page-course.ending.text", { Count: lesson.exercises.length })}</p>
      <div class="row">
        {following && (
          <LinkButton variant="primary" icon={ArrowRight} href={`/learn/${following.id}`}>
            {t("page-course.ending.next", { Title: following.title })}
          </LinkButton>
        )}
        <LinkButton variant={following ? "plain" : "primary"} icon={Swords} href="/">
          {t("page-course.ending.play")}
        </LinkButton>
      </div>
    </div>
  );
}
