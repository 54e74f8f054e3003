import type { ComponentChildren } from "preact";
import { ClockScreen } from "../play/clock/ClockScreen";
import { CourseScreen } from "../learn/course/CourseScreen";
import { LearnScreen } from "../learn/home/LearnScreen";
import { GameMistakesScreen } from "../learn/puzzles/GameMistakesScreen";
import { PuzzleSetScreen } from "../learn/puzzles/PuzzleSetScreen";
import { PuzzlesScreen } from "../learn/puzzles/PuzzlesScreen";
import { WorksheetScreen } from "../learn/worksheet/WorksheetScreen";
import { LessonScreen } from "../learn/course/LessonScreen";
import { RuleBook } from "../learn/course/RuleBook";
import { EditorScreen } from "../study/editor/EditorScreen";
import { GamePage } from "../play/game/GamePage";
import { HomePage } from "../play/home/HomePage";
import { transport } from "../api/transport";
import { DeviceScreen } from "../site/DeviceScreen";
import { NeedsServerScreen } from "../site/NeedsServer";
import { NotFound } from "../ui/States";
import { ClassProjector } from "../club/class/ClassProjector";
import { ClassCards, ClassScreen } from "../club/class/ClassScreen";
import { ClubScreen, NewClassScreen, NewEventScreen } from "../club/ClubScreen";
import { EventScreen } from "../club/event/EventScreen";
import { Projector } from "../club/event/Projector";
import { EventPrint } from "../club/print/EventPrint";
import { CodeScreen } from "../club/people/CodeScreen";
import { PersonScreen } from "../club/people/PersonScreen";
import { AnalysisScreen, ReviewOfGame } from "../study/analysis/AnalysisScreen";
import { StudyScreen } from "../study/collection/StudyScreen";
import { ImportForm } from "../study/open/ImportForm";
import { WatchScreen } from "../club/watch/WatchScreen";

/** A pattern for the path, and the screen for what its group captured. */
const routes: [RegExp, (id: string) => ComponentChildren][] = [
  [/^\/$/, () => <HomePage />],
  [/^\/game\/([\w-]+)$/, (id) => <GamePage id={id} />],
  [/^\/me$/, () => <PersonScreen />],
  [/^\/code$/, () => (transport.hasServer ? <CodeScreen /> : <NeedsServerScreen feature="code" />)],
  [/^\/device$/, () => <DeviceScreen />],
  [/^\/watch$/, () => (transport.hasServer ? <WatchScreen /> : <NeedsServerScreen feature="wall" />)],
  [/^\/club$/, () => <ClubScreen />],
  [/^\/club\/new-event$/, () => <NewEventScreen />],
  [/^\/club\/event\/(\w+)$/, (id) => <EventScreen id={id} />],
  [/^\/club\/event\/(\w+)\/projector$/, (id) => <Projector id={id} />],
  [/^\/club\/event\/(\w+)\/print$/, (id) => <EventPrint id={id} />],
  [/^\/club\/new-class$/, () => <NewClassScreen />],
  [/^\/club\/class\/(\w+)$/, (id) => <ClassScreen id={id} />],
  [/^\/club\/class\/(\w+)\/cards$/, (id) => <ClassCards id={id} />],
  [/^\/club\/class\/(\w+)\/projector$/, (id) => <ClassProjector id={id} />],
  [/^\/learn$/, () => <LearnScreen />],
  [/^\/learn\/course\/([\w-]+)$/, (id) => <CourseScreen id={id} />],
  [/^\/learn\/puzzles$/, () => <PuzzlesScreen />],
  [/^\/learn\/puzzles\/(\w+)$/, (set) => <PuzzleSetScreen set={set} />],
  [/^\/learn\/mistakes\/(\w+)$/, (id) => <GameMistakesScreen id={id} />],
  [/^\/learn\/worksheet$/, () => <WorksheetScreen />],
  [/^\/learn\/([\w-]+)$/, (id) => <LessonScreen id={id} />],
  [/^\/rules$/, () => <RuleBook />],
  [/^\/editor$/, () => <EditorScreen />],
  [/^\/clock$/, () => <ClockScreen />],
  [/^\/study$/, () => <StudyScreen />],
  [/^\/view$/, () => <ImportForm />],
  [/^\/review\/([\w-]+)$/, (id) => <ReviewOfGame id={id} />],
  [/^\/analysis(?:\/[\w-]+)?$/, () => <AnalysisScreen />],
];

export function screenAt(path: string): ComponentChildren {
  for (const [pattern, screen] of routes) {
    const match = pattern.exec(path.replace(/(.)\/$/, "$1"));
    if (match) return screen(match[1] ?? "");
  }
  return <NotFound />;
}
