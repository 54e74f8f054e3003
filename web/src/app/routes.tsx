import type { ComponentChildren } from "preact";
import { ClockScreen } from "../clock/ClockScreen";
import { CourseScreen } from "../course/CourseScreen";
import { LessonScreen } from "../course/LessonScreen";
import { RuleBook } from "../course/RuleBook";
import { EditorScreen } from "../editor/EditorScreen";
import { GamePage } from "../game/GamePage";
import { HomePage } from "../home/HomePage";
import { NotFound } from "../ui/States";
import { ReviewScreen } from "../viewer/ReviewScreen";
import { ViewScreen } from "../viewer/ViewScreen";
import { WatchScreen } from "../watch/WatchScreen";

/** A pattern for the path, and the screen for what its group captured. */
const routes: [RegExp, (id: string) => ComponentChildren][] = [
  [/^\/$/, () => <HomePage />],
  [/^\/game\/([\w-]+)$/, (id) => <GamePage id={id} />],
  [/^\/watch$/, () => <WatchScreen />],
  [/^\/learn$/, () => <CourseScreen />],
  [/^\/learn\/([\w-]+)$/, (id) => <LessonScreen id={id} />],
  [/^\/rules$/, () => <RuleBook />],
  [/^\/editor$/, () => <EditorScreen />],
  [/^\/clock$/, () => <ClockScreen />],
  [/^\/view$/, () => <ViewScreen />],
  [/^\/review\/([\w-]+)$/, (id) => <ReviewScreen key={id} id={id} />],
];

export function screenAt(path: string): ComponentChildren {
  for (const [pattern, screen] of routes) {
    const match = pattern.exec(path.replace(/(.)\/$/, "$1"));
    if (match) return screen(match[1] ?? "");
  }
  return <NotFound />;
}
