import "./projector.css";
import { Pause, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { sharedAddress, useInfo } from "../../api/info";
import { t } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import { QRImage } from "../../ui/QRImage";
import type { BoardResult } from "../../wire.gen";
import { LiveBoards } from "../shared/LiveBoards";
import { Projection } from "../shared/Projection";
import { PlayerName } from "./PlayerName";
import { RoundClock } from "./RoundClock";
import { useStandings, WithEvent, type Followed } from "./useEvent";
import { describeAbsence, playerIn, resultSigns, standingsTitle } from "./wording";

const turnMs = 10_000;
const linesInAColumn = 16;
const liveBoardsAtOnce = 4;

/** /club/event/ID/projector: for the hall's big screen. What does not fit comes in turn. */
export function Projector({ id }: { id: string }) {
  return <WithEvent id={id}>{(followed) => <Hall {...followed} />}</WithEvent>;
}

/** The part of a list whose turn it is, and which of how many that is. */
function pageOf<T>(items: T[], size: number, turn: number): [T[], string] {
  const pages = Math.ceil(items.length / size);
  const page = turn % Math.max(1, pages);
  return [items.slice(page * size, (page + 1) * size), pages > 1 ? `${page + 1}/${pages}` : ""];
}

function Hall({ event, skew, trouble }: Followed) {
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

  const boards = round?.boards.map((board, i) => ({ ...board, number: i + 1 })) ?? [];
  const [live] = pageOf(
    boards.filter(({ awaited }) => awaited),
    liveBoardsAtOnce,
    turn,
  );
  const lines: { white: number; number?: number; black?: number; result?: BoardResult }[] = [
    ...boards,
    ...(round?.left_over ?? []).map((white) => ({ white })),
  ];
  const places = standings && (standings.round > 0 || !round) ? (standings.rankings[0]?.places ?? []) : [];
  const columnsOf = (count: number, most: number) => Math.min(most, Math.ceil(count / linesInAColumn)) || 1;
  const pairingColumns = columnsOf(lines.length, live.length > 0 ? 1 : 2);
  const rankingColumns = columnsOf(places.length, round && pairingColumns === 1 ? 1 : 3);

  // Two columns of pairings need the whole width. The standings then take turns with them, once everyone is seated.
  const wide = pairingColumns > 1;
  const pairingTurns = Math.ceil(lines.length / (linesInAColumn * pairingColumns));
  const rankingTurns = boards.some(({ result }) => result)
    ? Math.ceil(places.length / (linesInAColumn * rankingColumns))
    : 0;
  const step = wide ? turn % (pairingTurns + rankingTurns) : turn;
  const ranks = wide ? step >= pairingTurns : places.length > 0;
  const [pairings, pairingPage] = pageOf(lines, linesInAColumn * pairingColumns, step);
  const [ranked, rankingPage] = pageOf(
    places,
    linesInAColumn * rankingColumns,
    wide && ranks ? step - pairingTurns : step,
  );
  return (
    <Projection
      title={event.settings.name}
      back={{ href: path, label: t("page-club.back-to-event") }}
      trouble={trouble}
      beside={
        <>
          {round && <RoundClock round={round} minutes={event.settings.minutes} skew={skew} />}
          {info?.origin && <QRImage text={sharedAddress(info, path)} label={t("page-club.qr")} />}
        </>
      }
      buttons={
        <IconButton
          icon={paused ? Play : Pause}
          label={t(paused ? "page-club.projector.resume" : "page-club.projector.pause")}
          onClick={() => setPaused(!paused)}
        />
      }
    >
      <div class="projector-panels">
        {round && !(wide && ranks) && (
          <section class="projector-pairings" style={{ "--columns": pairingColumns }}>
            <h2>
              {t("page-club.round-of", { Round: number, Rounds: event.planned })} <small>{pairingPage}</small>
            </h2>
            <ul style={{ "--lines": Math.ceil(pairings.length / pairingColumns) }}>
              {pairings.map(({ number: board, white, result, black }) => (
                <li key={white}>
                  <b>{board}</b> <PlayerName player={playerIn(event, white)} side={black ? "white" : undefined} />{" "}
                  <strong>{black && (resultSigns[result ?? ""] || "–")}</strong>{" "}
                  {black ? (
                    <PlayerName player={playerIn(event, black)} side="black" />
                  ) : (
                    describeAbsence(event, number, playerIn(event, white))
                  )}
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
        {standings && ranks && (
          <section class="projector-ranking" style={{ "--columns": rankingColumns }}>
            <h2>
              {standingsTitle(event, standings.round)} <small>{rankingPage}</small>
            </h2>
            <ul style={{ "--lines": Math.ceil(ranked.length / rankingColumns) }}>
              {ranked.map(({ row, rank }) => (
                <li key={row}>
                  <b>{(standings.round > 0 && rank) || ""}</b>{" "}
                  <PlayerName player={playerIn(event, standings.rows[row]?.player)} />{" "}
                  <strong>{standings.round > 0 && standings.rows[row]?.points}</strong>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </Projection>
  );
}
