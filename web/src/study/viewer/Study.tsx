import "../../ui/moves.css";
import "./study.css";
import { ChartSpline, Download, Info, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../../app/router";
import { Board } from "../../board/Board";
import { opposite, type Color } from "../../board/position";
import { download } from "../../browser/download";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { drawingOf, Explanation } from "../../ui/Explanation";
import type { GameRecord, GameReview } from "../../wire.gen";
import { Controls } from "./Controls";
import { Details } from "./Details";
import { Findings } from "./Findings";
import { MoveText } from "./MoveText";
import { ReviewPanel } from "./ReviewPanel";
import { dateInWords, playersOf, tagOf } from "./tags";
import { mainLinePly, moveAt, numberOf, samePlace, startPlace, type Place } from "./tree";
import type { Reviewing } from "./useReview";

interface StudyProps {
  /** The game as it was recorded. Once there is a review, its annotated form is shown instead. */
  recorded: GameRecord;
  reviewing: Reviewing;
  side?: Color;
  /** Links to where the game came from. */
  children: ComponentChildren;
}

/** A recorded game on a board, with its moves, findings and review. */
export function Study({ recorded, reviewing, side = "white", children }: StudyProps) {
  const review = reviewing.progress?.review;
  const record = review?.record ?? recorded;
  const [place, setPlace] = usePlace(record);
  const [orientation, setOrientation] = useState(side);
  const [details, setDetails] = useState(false);

  const move = moveAt(record, place);
  const fen = move?.ply.fen ?? record.fen;
  const slip = place.branch === 0 ? review?.slips.find(({ ply }) => ply === place.moves) : undefined;
  const finding = record.findings.find(({ at }) => samePlace(at, place));
  const remark = (slip ?? finding)?.explanation;
  const drawing = remark ? drawingOf(remark) : drawingOf({ text: "", ...move }, "focus");
  const spoken =
    move && [numberOf(move), move.ply.spoken, ...(remark ? [remark.text] : (move.comments ?? []))].join(" ");
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  const hasMoves = record.branches[0]?.moves.length !== 0;
  const title =
    playersOf(tagOf(record, "White"), tagOf(record, "Black")) ||
    t(hasMoves || record.findings.length > 0 ? "page-viewer.game" : "page-viewer.position");
  useTitle(title);
  const board = (
    <Board
      fen={fen}
      orientation={orientation}
      lastMove={move?.ply.uci ? move.ply.from + move.ply.to : null}
      check={move ? move.ply.check : record.check}
      {...drawing}
    />
  );
  return (
    <div class="study immersive">
      <BoardLayout board={board}>
        <header class="study-header">
          <h1>{title}</h1>
          <p class="muted">
            {[tagOf(record, "Event"), dateInWords(tagOf(record, "Date"))].filter(Boolean).join(" · ")}
          </p>
          <IconButton icon={Info} label={t("page-viewer.details")} onClick={() => setDetails(true)} />
        </header>
        <ReviewPanel
          reviewing={reviewing}
          ply={mainLinePly(record, place)}
          onSelect={(moves) => setPlace({ branch: 0, moves })}
        />
        <div class="study-moves">
          <MoveText record={record} slips={review?.slips} place={place} onSelect={setPlace} />
        </div>
        <div class="study-remarks">
          {slip && (
            <Explanation
              title={`${move?.ply.san ?? ""} · ${slip.name}`}
              tone={slip.judgement === "blunder" ? "refusal" : slip.judgement === "mistake" ? "ruling" : "info"}
              explanation={slip.explanation}
            />
          )}
          <Findings findings={record.findings} place={place} onSelect={setPlace} />
        </div>
        <div class="study-controls">
          <span class="muted">{move?.clock?.replace(/^0:(?=\d\d:)/, "")}</span>
          <Controls record={record} place={place} onStep={setPlace} onFlip={() => setOrientation(opposite)} />
          <strong>{evaluationAt(place, review) ?? move?.eval}</strong>
        </div>
        <Actions record={record} reviewing={reviewing} fen={fen} side={orientation} />
        <div class="row study-links">{children}</div>
        {details && <Details tags={record.tags} fen={fen} onClose={() => setDetails(false)} />}
      </BoardLayout>
    </div>
  );
}

/** The place on show: at first, the game's first error. */
function usePlace(record: GameRecord): [Place, (to: Place | ((from: Place) => Place)) => void] {
  const firstError = record.findings.find(({ severity }) => severity === "error");
  const [held, setHeld] = useState({ place: firstError?.at ?? startPlace, within: record });
  // A review adds variations, which renumbers the others.
  const current = ({ place, within }: typeof held) =>
    within.branches.length === record.branches.length ? place : { branch: 0, moves: mainLinePly(within, place) };
  return [
    current(held),
    (to) => setHeld((old) => ({ place: typeof to === "function" ? to(current(old)) : to, within: record })),
  ];
}

function evaluationAt(place: Place, review?: GameReview): string | undefined {
  return place.branch === 0 ? review?.evaluations[place.moves]?.text : undefined;
}

function Actions({
  record,
  reviewing,
  fen,
  side,
}: {
  record: GameRecord;
  reviewing: Reviewing;
  fen: string;
  side: Color;
}) {
  const review = reviewing.progress?.review;
  const players = playersOf(tagOf(record, "White"), tagOf(record, "Black"));
  const fileName = `${players.replaceAll(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80) || "autrait"}.pgn`;
  return (
    <div class="row study-actions">
      {record.reviewable && !reviewing.progress && !reviewing.error && (
        <Button small variant="primary" icon={ChartSpline} onClick={reviewing.start}>
          {t("page-viewer.review")}
        </Button>
      )}
      {review && (
        <Button small icon={Download} onClick={() => download(fileName, review.pgn)}>
          {t("page-viewer.review.export")}
        </Button>
      )}
      {fen && (
        <LinkButton
          small
          icon={Play}
          href={`/?fen=${encodeURIComponent(fen)}&side=${side}${record.chess960 ? "&chess960=1" : ""}`}
        >
          {t("page-viewer.play-on")}
        </LinkButton>
      )}
    </div>
  );
}
