import { Diagram } from "../../board/Diagram";
import { turnOf } from "../../board/position";
import { t } from "../../i18n/i18n";
import type { Exercise, Worksheet } from "../../wire.gen";
import { ClockDials } from "../course/ClockDials";
import { exerciseDrawing } from "../exercise/drawing";

/** A worksheet as it prints: pages of diagrams, then the answers on a page of their own. */
export function Sheets({
  worksheet: { items },
  title,
  perPage,
}: {
  worksheet: Worksheet;
  title: string;
  perPage: number;
}) {
  const starts = Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) => page * perPage);
  return (
    <div class="handouts">
      {starts.map((start) => (
        <section key={start} class="handout" data-per-page={perPage}>
          <header>
            <h2>{title}</h2>
            <p>{t("page-worksheet.name")}</p>
            <p>{t("page-worksheet.date")}</p>
          </header>
          <div class="handout-items">
            {items.slice(start, start + perPage).map(({ exercise }, index) => (
              <Item key={index} exercise={exercise} number={start + index + 1} />
            ))}
          </div>
        </section>
      ))}
      <section class="handout handout-answers">
        <h2>{t("page-worksheet.answers", { Title: title })}</h2>
        <ol>
          {items.map(({ answer }, index) => (
            <li key={index}>{answer || t("page-worksheet.no-answer")}</li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function Item({ exercise, number }: { exercise: Exercise; number: number }) {
  const { fen, text, note, options, clocks, spoken } = exercise;
  return (
    <figure>
      <Diagram fen={fen} label={spoken} {...exerciseDrawing(exercise)} />
      <figcaption>
        <strong>{number}</strong> {turnOf(fen) === "black" && <span class="handout-turn" />} {text} {note}
        {options.length > 0 && <br />}
        {options.map((option) => (
          <span key={option.id} class="handout-option">
            {option.text}
          </span>
        ))}
        {clocks && <ClockDials clocks={clocks} />}
      </figcaption>
    </figure>
  );
}
