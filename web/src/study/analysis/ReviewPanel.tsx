import "./review.css";
import { ChartSpline, History, PenLine } from "lucide-preact";
import { useCall } from "../../api/useCall";
import { person } from "../../app/person";
import { t } from "../../i18n/i18n";
import { seatsIn } from "../../play/game/seats";
import { Button, LinkButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import type { GameRecord } from "../../wire.gen";
import { playedGameOf, tagOf } from "../tags";
import type { Session } from "./session";
import { labelOf, mainLinePly } from "./tree";
import { review, type Opinion, type Reviewing } from "./useReview";

const sides = ["white", "black"] as const;

interface Browsing {
  opinion: Opinion;
  /** Of the main line. */
  ply: number;
  onSelect: (ply: number) => void;
}

/** A review in whatever state it is: not asked for, under way, failed or ready. */
export function ReviewPanel({ session, reviewing }: { session: Session; reviewing: Reviewing }) {
  const { record } = session.game.value;
  const { opinion, running, error, start } = reviewing;
  const moves = record.branches[0]?.moves ?? [];
  if (error) return <Problem error={error} onRetry={start} />;
  if (!record.reviewable) return <p class="muted">{t("page-analysis.review.impossible")}</p>;
  if (!opinion) {
    return (
      <>
        <Button variant="primary" icon={ChartSpline} disabled={running} onClick={start}>
          {t("page-analysis.review.start")}
        </Button>
        <p class="field-hint">{t("page-analysis.review.hint")}</p>
      </>
    );
  }
  const ply = mainLinePly(record, session.place.value);
  const browsing = { opinion, ply, onSelect: (to: number) => session.go({ branch: 0, moves: to }) };
  const moments = opinion.slips.filter((slip) => opinion.turning_points?.includes(slip.ply));
  const writeIn = () =>
    session.replace(async ({ source }) => ({ pgn: (await review(source)).pgn, letters: "en" }), {
      branch: 0,
      moves: ply,
    });
  return (
    <>
      <Graph plies={moves.length} {...browsing} />
      {running && (
        <label class="review-progress">
          {t("page-analysis.review.progress")}
          <progress value={opinion.evaluations.length} max={moves.length + 1} />
        </label>
      )}
      <Tally {...browsing} />
      {moments.length > 0 && (
        <div class="row review-moments" role="group" aria-label={t("page-analysis.review.moments")}>
          <span aria-hidden="true">{t("page-analysis.review.moments")}</span>
          {moments.map(({ ply: at, judgement }) => (
            <Button key={at} small data-judgement={judgement} onClick={() => browsing.onSelect(at)}>
              {moves.slice(at - 1, at).map(labelOf)}
            </Button>
          ))}
        </div>
      )}
      {!running && (
        <div class="row">
          {opinion.slips.some((slip) => slip.judgement !== "inaccuracy") && <OwnMistakes record={record} />}
          <Button small icon={PenLine} onClick={writeIn}>
            {t("page-analysis.review.write")}
          </Button>
        </div>
      )}
    </>
  );
}

/** Leads to the puzzles of the record's game, if it was played here by whoever is looking, and is over. */
function OwnMistakes({ record }: { record: GameRecord }) {
  const id = tagOf(record, "Result") === "*" ? undefined : playedGameOf(record);
  const listed = useCall("listGames", id && person.value ? { ids: id } : null).data?.games[0];
  if (!id || !(listed?.seats || seatsIn(id).some((seat) => seat.sides.length > 0))) return null;
  return (
    <LinkButton small variant="primary" icon={History} href={`/learn/mistakes/${id}`}>
      {t("page-puzzles.mistakes")}
    </LinkButton>
  );
}

/** White's share fills the graph from below. An invisible slider over it takes the pointer and the keys. */
function Graph({ opinion: { evaluations, slips }, plies, ply, onSelect }: Browsing & { plies: number }) {
  const x = (at: number) => (100 * at) / plies;
  const y = (at: number) => 96 - 0.092 * (evaluations[at]?.permille ?? 500);
  return (
    <div class="review-graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="review-black" width={Math.max(0, x(evaluations.length - 1))} height="100" />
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
        aria-label={t("page-analysis.review.graph")}
        aria-valuetext={evaluations[ply]?.text}
        onInput={({ currentTarget }) => onSelect(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Each count is a button that goes to the next such move. */
function Tally({ opinion, ply, onSelect }: Browsing) {
  const count = (side: "white" | "black", judgement: "inaccuracy" | "mistake" | "blunder") => {
    const slips = opinion.slips.filter((slip) => slip.side === side && slip.judgement === judgement);
    const target = slips.find((slip) => slip.ply > ply) ?? slips[0];
    const text = t(`page-analysis.review.${judgement}`, { Count: slips.length });
    return target ? (
      <button type="button" data-judgement={judgement} onClick={() => onSelect(target.ply)}>
        {text}
      </button>
    ) : (
      <span class="muted">{text}</span>
    );
  };
  const accuracy = (side: "white" | "black") => {
    const Percent = opinion.accuracy?.find((entry) => entry.side === side)?.percent;
    return Percent !== undefined && t("page-analysis.review.accuracy", { Percent });
  };
  return (
    <table class="review-tally">
      <thead>
        <tr>
          {sides.map((side) => (
            <th key={side} scope="col">
              {t(`page.side.${side}`)} <span>{accuracy(side)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(["blunder", "mistake", "inaccuracy"] as const).map((judgement) => (
          <tr key={judgement} data-judgement={judgement}>
            {sides.map((side) => (
              <td key={side}>{count(side, judgement)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
