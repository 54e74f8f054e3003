import "./course.css";
import { Diagram } from "../../board/Diagram";
import { t } from "../../i18n/i18n";
import { drawingOf } from "../../ui/Explanation";
import type { Lesson } from "../../wire.gen";
import { ClockDials } from "./ClockDials";

/** What a lesson teaches: each paragraph beside its diagram, under a heading of the given rank. */
export function Points({ lesson, heading: Heading }: { lesson: Lesson; heading: "h2" | "h3" }) {
  return (
    <>
      {lesson.points.map((point) => (
        <div key={point.title} class="point">
          <Heading>{point.title}</Heading>
          <div class="prose">
            <p>{point.text}</p>
            {point.items && (
              <ul>
                {point.items.map((item) => (
                  <li key={item}>{item}</li>
                ))}
              </ul>
            )}
          </div>
          <figure>
            <Diagram fen={point.fen} label={point.spoken} {...drawingOf(point, "focus")} />
            {point.clocks && <ClockDials clocks={point.clocks} />}
          </figure>
        </div>
      ))}
    </>
  );
}

/** Where the official rules say the same. */
export function Articles({ lesson: { articles } }: { lesson: Lesson }) {
  if (articles.length === 0) return null;
  return <p class="articles">{t("page-course.articles", { Count: articles.length, List: articles.join(", ") })}</p>;
}
