import "../club.css";
import "./projector.css";
import { ArrowLeft, Maximize, Pause, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { sharedAddress, useInfo } from "../../api/info";
import { navigate, useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { QRImage } from "../../ui/QRImage";
import { LiveBoards } from "../shared/LiveBoards";
import { RoundClock } from "./RoundClock";
import { useStandings, WithEvent, type Followed } from "./useEvent";
import { describeAbsence, playerIn, resultSigns, standingsTitle } from "./wording";

const turnMs = 10_000;
const linesInAColumn = 16;
const liveBoardsAtOnce = 4;

/** /club/event/ID/projector: for the hall's big screen. What does not fit comes in turn. */
export function Projector({ id }: { id: string }) {
  return <WithEvent id={id}>{(followed) => <Projection {...followed} />}</WithEvent>;
}

/** The part of a list whose turn it is, and which of how many that is. */
function pageOf<T>(items: T[], size: number, turn: number): [T[], string] {
  const pages = Math.ceil(items.length / size);
  const page = turn % Math.max(1, pages);
  return [items.slice(page * size, (page + 1) * size), pages > 1 ? `${page + 1}/${pages}` : ""];
}

function Projection({ event, skew, trouble }: Followed) {
  useTitle(event.settings.name);
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => setTurn((n) => n + 1), turnMs);
    return () => clearInterval(timer);
  }, [paused]);
  const info = useInfo().data;
  const { standings } = useStandings(event);
  const path = `/club/event/${event.id}`;
  const number = event.rounds.length;
  const round = event.over ? undefined : event.rounds.at(-1);
  const label = (id: number | undefined) => playerIn(event, id).label;

  const boards = round?.boards.map((board, i) => ({ ...board, number: i + 1 })) ?? [];
  const [live] = pageOf(
    boards.filter(({ awaited }) => awaited),
    liveBoardsAtOnce,
    turn,
  );
  const lines = [
    ...boards.map((board) => [board.number, label(board.white), resultSigns[board.result] || "–", label(board.black)]),
    ...(round?.left_over ?? []).map((id) => ["", label(id), "", describeAbsence(event, number, playerIn(event, id))]),
  ];
  const places = standings?.rankings[0]?.places ?? [];
  const columnsOf = (count: number, most: number) => Math.min(most, Math.ceil(count / linesInAColumn)) || 1;
  const pairingColumns = columnsOf(lines.length, live.length > 0 ? 1 : 2);
  const rankingColumns = columnsOf(places.length, round ? 1 : 3);
  const [pairings, pairingPage] = pageOf(lines, linesInAColumn * pairingColumns, turn);
  const [ranked, rankingPage] = pageOf(places, linesInAColumn * rankingColumns, turn);
  return (
    <div class="projector" data-at-desk>
      <div class="projector-head">
        <h1>{event.settings.name}</h1>
        {round && <RoundClock round={round} minutes={event.settings.minutes} skew={skew} />}
        <div class="row">
          <IconButton icon={ArrowLeft} label={t("page-club.back-to-event")} onClick={() => navigate(path)} />
          <IconButton
            icon={paused ? Play : Pause}
            label={t(paused ? "page-club.projector.resume" : "page-club.projector.pause")}
            onClick={() => setPaused(!paused)}
          />
          {document.fullscreenEnabled && (
            <IconButton
              icon={Maximize}
              label={t("page-club.projector.full")}
              onClick={() =>
                void (document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen())
              }
            />
          )}
        </div>
        {info?.origin && <QRImage text={sharedAddress(info, path)} label={t("page-club.qr")} />}
      </div>
      <div class="club-float">
        <Problem error={trouble} />
      </div>
      <div class="projector-panels">
        {round && (
          <section class="projector-pairings" style={{ "--columns": pairingColumns }}>
            <h2>
              {t("page-club.round-of", { Round: number, Rounds: event.planned })} <small>{pairingPage}</small>
            </h2>
            <ul style={{ "--lines": Math.ceil(pairings.length / pairingColumns) }}>
              {pairings.map(([board, white, result, black]) => (
                <li key={white}>
                  <b>{board}</b> <bdi data-side={board && "white"}>{white}</bdi> <strong>{result}</strong>{" "}
                  <bdi data-side={board && "black"}>{black}</bdi>
                </li>
              ))}
            </ul>
          </section>
        )}
        {live.length > 0 && (
          <section class="projector-live">
            <h2>{t("page-club.projector.live")}</h2>
            <LiveBoards
              boards={live.map((board) => ({ game: board.game, label: t("page-club.board", { Board: board.number }) }))}
            />
          </section>
        )}
        {standings && (standings.round > 0 || !round) && (
          <section class="projector-ranking" style={{ "--columns": rankingColumns }}>
            <h2>
              {event.over ? t("page-club.final") : standingsTitle(standings.round)} <small>{rankingPage}</small>
            </h2>
            <ul style={{ "--lines": Math.ceil(ranked.length / rankingColumns) }}>
              {ranked.map(({ row, rank }) => (
                <li key={row}>
                  <b>{(standings.round > 0 && rank) || ""}</b> <bdi>{label(standings.rows[row]?.player)}</bdi>{" "}
                  <strong>{standings.round > 0 && standings.rows[row]?.points}</strong>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  );
}
