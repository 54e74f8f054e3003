import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import type { GameReview } from "../../wire.gen";
import type { Reviewing } from "./useReview";

interface Browsing {
  review: GameReview;
  /** Of the main line. */
  ply: number;
  onSelect: (ply: number) => void;
}

// On a phone, the button that starts a review is far below its progress.
const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** A review in whatever state it is: under way, failed or ready. */
export function ReviewPanel({ reviewing, ...browsing }: { reviewing: Reviewing } & Omit<Browsing, "review">) {
  const { progress, error, start } = reviewing;
  if (error) {
    return (
      <div role="alert">
        <Explanation explanation={error.explanation} tone="ruling">
          <Button small onClick={start}>
            {t("page.retry")}
          </Button>
        </Explanation>
      </div>
    );
  }
  if (!progress) return null;
  if (!progress.review) {
    return (
      <label ref={reveal} class="review-progress">
        {t("page-viewer.review.progress")}
        <progress value={progress.done} max={progress.total} />
      </label>
    );
  }
  return (
    <section class="review" aria-label={t("page-viewer.review.title")}>
      <Graph review={progress.review} {...browsing} />
      <Tally review={progress.review} {...browsing} />
    </section>
  );
}

/** White's share fills the graph from below. An invisible slider over it takes the pointer and the keys. */
function Graph({ review: { evaluations, slips }, ply, onSelect }: Browsing) {
  const plies = evaluations.length - 1;
  const x = (at: number) => (100 * at) / plies;
  const y = (at: number) => 96 - 0.092 * (evaluations[at]?.permille ?? 500);
  return (
    <div class="review-graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="review-white" d={`M0 100${evaluations.map((_, at) => `L${x(at)} ${y(at)}`).join("")}V100z`} />
        <path class="review-level" d="M0 50H100" />
        <path class="review-cursor" d={`M${x(ply)} 0V100`} />
        {slips.map(({ ply: at, judgement }) => (
          <path key={at} class="review-dot" data-judgement={judgement} d={`M${x(at)} ${y(at)}h0`} />
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={plies}
        value={ply}
        aria-label={t("page-viewer.review.graph")}
        aria-valuetext={evaluations[ply]?.text}
        onInput={({ currentTarget }) => onSelect(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Each count is a button that goes to the next such move. */
function Tally({ review, ply, onSelect }: Browsing) {
  const count = (side: "white" | "black", judgement: "inaccuracy" | "mistake" | "blunder") => {
    const slips = review.slips.filter((slip) => slip.side === side && slip.judgement === judgement);
    const target = slips.find((slip) => slip.ply > ply) ?? slips[0];
    const text = t(`page-viewer.review.${judgement}`, { Count: slips.length });
    return target ? (
      <button type="button" data-judgement={judgement} onClick={() => onSelect(target.ply)}>
        {text}
      </button>
    ) : (
      <span class="muted">{text}</span>
    );
  };
  return (
    <table class="review-tally">
      <tbody>
        {(["white", "black"] as const).map((side) => (
          <tr key={side}>
            <th scope="row">{t(`page.side.${side}`)}</th>
            <td>{count(side, "inaccuracy")}</td>
            <td>{count(side, "mistake")}</td>
            <td>{count(side, "blunder")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
