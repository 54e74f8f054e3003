import "../../ui/moves.css";
import "./analysis.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { person } from "../../app/person";
import { usePlace } from "../../app/place";
import { address } from "../../app/router";
import { opposite, squaresOf, turnOf, type Color } from "../../board/position";
import { useKeys } from "../../browser/keys";
import { t } from "../../i18n/i18n";
import { seatsIn } from "../../play/game/seats";
import { announce } from "../../ui/announcer";
import { BoardLayout } from "../../ui/BoardLayout";
import { drawingOf } from "../../ui/Explanation";
import type { EngineLines, GameRecord } from "../../wire.gen";
import { SearchSteps, TreePane } from "../collection/BesideBoard";
import { tagOf } from "../tags";
import { AnalysisBoard, type Pen } from "./AnalysisBoard";
import { Controls } from "./Controls";
import { EnginePanel, EvaluationBar } from "./EnginePanel";
import { findingsAt } from "./Findings";
import { Heading } from "./Heading";
import { Fork, MovesPane } from "./MovesPane";
import { MoveText } from "./MoveText";
import { moveGlyphs, NotesPane } from "./NotesPane";
import { Remarks } from "./Remarks";
import { ReviewPanel } from "./ReviewPanel";
import type { Session } from "./session";
import { SheetPane } from "./SheetPane";
import { Tabs, type Tab } from "./Tabs";
import { continuations, fenAt, moveAt, numberOf, verdictOn } from "./tree";
import { engineOn, useEngine } from "./useEngine";
import { useReview } from "./useReview";

/** A game on the board, with the tools to annotate, review and mend it. */
export function Analysis({ session }: { session: Session }) {
  const [game, place] = [session.game.value, session.place.value];
  const { record, sheet } = game;
  const [flipped, setFlipped] = usePlace("flipped", false);
  const [side] = useState(() => ownSide(record));
  const orientation = flipped ? opposite(side) : side;
  const [chosen, choose] = usePlace("tab", "moves");
  const [pen, setPen] = useState<Pen>({ color: "G" });
  const tab = sheet ? "sheet" : chosen;
  useLayoutEffect(() => {
    if (address.peek().searchParams.has("review")) choose("review");
  }, [choose]);

  const engine = useEngine(record, place);
  const reviewing = useReview(session);
  const onMainLine = place.branch === 0 ? reviewing.opinion : undefined;
  const slip = onMainLine?.slips.find(({ ply }) => ply === place.moves);
  const said = session.remark.value?.explanation ?? slip?.explanation ?? findingsAt(game, place)[0]?.explanation;
  const move = moveAt(record, place);
  const spoken = [
    move && `${numberOf(move)} ${move.ply.spoken}`,
    ...moveGlyphs.map(([glyph, name]) => move && verdictOn(move) === glyph && `(${t(name)})`),
    slip && said === slip.explanation && `(${slip.name})`,
    said?.text ?? (tab !== "notes" && move?.comments?.join(" ")),
  ]
    .filter(Boolean)
    .join(" ");
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  /** A move that the game already has needs no request. */
  const play = (uci: string) => {
    const known = continuations(record, place).find((way) => moveAt(record, way)?.ply.uci === uci);
    if (known) session.go(known);
    else session.edit({ action: "play", moves: [uci] });
  };
  const root = useRef<HTMLDivElement>(null);
  const typeIn = (name: string, field: string) => () => {
    choose(name);
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>(`[data-field="${field}"]`)?.focus());
  };
  const best = engine.lines?.lines[0]?.moves[0];
  const remove = move && (() => session.edit({ action: "delete" }));
  useKeys({
    ...Object.fromEntries(
      moveGlyphs.map(([text], i) => [i + 1, move && (() => session.edit({ action: "glyph", text }))]),
    ),
    m: typeIn("moves", "move"),
    c: typeIn("notes", "comment"),
    p: () => session.edit({ action: "promote" }),
    x: remove,
    Delete: remove,
    b: best ? () => play(best) : undefined,
  });

  // A panel about the position on show is one more entry here.
  const tabs: Tab[] = [
    { name: "moves", label: t("page-analysis.tab.moves"), pane: <MovesPane session={session} /> },
    {
      name: "notes",
      label: t("page-analysis.tab.notes"),
      pane: <NotesPane session={session} pen={pen} onPen={setPen} />,
    },
    {
      name: "review",
      label: t("page-analysis.tab.review"),
      pane: <ReviewPanel session={session} reviewing={reviewing} />,
    },
    {
      name: "tree",
      label: t("page-collection.tree.tab"),
      pane: <TreePane fen={fenAt(record, place)} chess960={record.chess960} onPlay={play} />,
    },
    {
      name: "sheet",
      label: t("page-analysis.tab.sheet"),
      pane: <SheetPane session={session} onType={() => choose("sheet")} />,
    },
  ];
  const board = (
    <>
      <AnalysisBoard
        session={session}
        orientation={orientation}
        pen={tab === "notes" ? pen : { color: pen.color }}
        pointed={said ? drawingOf(said) : { marks: [], arrows: arrowsOf(engine.lines) }}
        slip={slip}
        onPlay={play}
      />
      <EvaluationBar evaluation={engine.lines?.evaluation ?? onMainLine?.evaluations[place.moves]} noted={move?.eval} />
    </>
  );
  return (
    <div ref={root} class="analysis immersive" data-tab={tab} data-mending={sheet && ""} onKeyDown={leaveField}>
      <BoardLayout board={board}>
        <SearchSteps />
        <Heading session={session} side={orientation} />
        <Controls session={session} onFlip={() => setFlipped(!flipped)} />
        {engineOn.value && <EnginePanel engine={engine} onPlay={play} />}
        <div class="analysis-moves">
          <Fork session={session} />
          <MoveText record={record} slips={reviewing.opinion?.slips} place={place} onSelect={session.go} />
        </div>
        <Remarks session={session} slip={slip} />
        <Tabs
          label={t("page-analysis.tabs")}
          tabs={sheet ? tabs.filter(({ name }) => name === tab) : tabs}
          chosen={tab}
          onChoose={(name) => {
            choose(name);
            // On a phone, a notice that has been read would keep the pane out of view.
            if (!session.remark.value?.retry) session.remark.value = undefined;
          }}
        />
      </BoardLayout>
    </div>
  );
}

/** The side that one played, or for a position the side to move. */
function ownSide(record: GameRecord): Color {
  const seat = seatsIn(tagOf(record, "GameId"))[0]?.sides[0];
  if (seat) return seat;
  if (person.peek()?.name === tagOf(record, "Black")) return "black";
  return record.branches[0]?.moves.length === 0 ? turnOf(record.fen) : "white";
}

function arrowsOf(opinion?: EngineLines) {
  const best = opinion?.lines[0]?.moves[0];
  return [...(opinion?.threat?.arrows ?? []), ...(best ? [{ ...squaresOf(best), kind: "move" }] : [])];
}

/** Escape gives the keys back to the board. */
function leaveField({ key, target }: KeyboardEvent): void {
  if (key === "Escape" && target instanceof HTMLElement && target.matches("input, textarea")) target.blur();
}
