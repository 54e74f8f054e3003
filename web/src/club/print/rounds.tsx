// What is printed for a round.
import { t } from "../../i18n/i18n";
import type { ClubEvent, EventRound } from "../../wire.gen";
import { PlayerName } from "../event/PlayerName";
import { byName, describeAbsence, longDate, playerIn, resultSigns, seatIn } from "../event/wording";
import { Heading } from "./Printable";

interface Props {
  event: ClubEvent;
  number: number;
  round: EventRound;
}

const sides = ["white", "black"] as const;

export function ByBoard({ event, number, round }: Props) {
  const rated = event.players.some(({ rating }) => rating);
  const headings = (side: "white" | "black") => (
    <>
      <th class="wide">{t(`page.side.${side}`)}</th>
      {rated && <th class="figure">{t("page-club.column.rating")}</th>}
      <th class="figure">{t("page-club.column.points")}</th>
    </>
  );
  const cells = (id: number) => {
    const player = playerIn(event, id);
    const { rating, scores } = player;
    return (
      <>
        <td class="points">
          <PlayerName player={player} />
        </td>
        {rated && <td class="figure">{rating}</td>}
        <td class="figure">{scores[number - 1]}</td>
      </>
    );
  };
  return (
    <>
      <Heading title={t("page-club.pairings", { Round: number })} event={event.settings.name} />
      <table class="club-table">
        <thead>
          <tr>
            <th class="figure">{t("page-club.column.board")}</th>
            {headings("white")}
            <th class="result">{t("page-club.column.result")}</th>
            {headings("black")}
          </tr>
        </thead>
        <tbody>
          {round.boards.map(({ white, black, result }, i) => (
            <tr key={white}>
              <th scope="row" class="figure">
                {i + 1}
              </th>
              {cells(white)}
              <td class="result">{resultSigns[result]}</td>
              {cells(black)}
            </tr>
          ))}
          {round.left_over.map((id) => (
            <tr key={id}>
              <td />
              {cells(id)}
              <td class="result" />
              <td colSpan={rated ? 3 : 2}>{describeAbsence(event, number, playerIn(event, id))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ByName({ event, number, round }: Props) {
  return (
    <>
      <Heading title={t("page-club.pairings", { Round: number })} event={event.settings.name} />
      <table class="club-table">
        <thead>
          <tr>
            <th class="wide">{t("page-club.field.name")}</th>
            <th class="figure">{t("page-club.column.board")}</th>
            <th>{t("page-club.column.color")}</th>
            <th class="wide">{t("page-club.column.opponent")}</th>
          </tr>
        </thead>
        <tbody>
          {byName(event.players)
            .filter(({ id, withdrawn }) => !withdrawn || withdrawn > number || seatIn(round, id))
            .map((player) => {
              const seat = seatIn(round, player.id);
              return (
                <tr key={player.id}>
                  <th scope="row">
                    <PlayerName player={player} />
                  </th>
                  <td class="figure points">{seat?.number}</td>
                  <td class="game" data-side={seat?.side}>
                    {seat && t(`page.side.${seat.side}`)}
                  </td>
                  <td>
                    {seat ? (
                      <PlayerName player={playerIn(event, seat.opponent)} />
                    ) : (
                      describeAbsence(event, number, player)
                    )}
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </>
  );
}

/** A game on screens needs no paper. */
function woodenBoards({ boards }: EventRound) {
  return boards.map((board, i) => ({ ...board, number: i + 1 })).filter((board) => !board.on_screens);
}

function Where({ event, number, board }: { event: ClubEvent; number: number; board: number }) {
  return (
    <p class="paper-where">
      <strong>
        {t("page-club.round", { Round: number })} · {t("page-club.board", { Board: board })}
      </strong>
      <span>{event.settings.name}</span>
    </p>
  );
}

function ResultBoxes() {
  return (
    <p class="result-boxes">
      {(["1-0", "1/2-1/2", "0-1"] as const).map((result) => (
        <span key={result}>{resultSigns[result]}</span>
      ))}
    </p>
  );
}

function NoWood({ round }: { round: EventRound }) {
  return woodenBoards(round).length === 0 ? <p>{t("page-club.sheet.no-wood")}</p> : null;
}

export function Slips({ event, number, round }: Props) {
  return (
    <>
      <NoWood round={round} />
      <ul class="cut-outs">
        {woodenBoards(round).map((board) => (
          <li key={board.white} class="slip">
            <Where event={event} number={number} board={board.number} />
            {sides.map((side) => (
              <p key={side} class="signed">
                <PlayerName side={side} player={playerIn(event, board[side])} />
                <small>{t(`page-club.signature.${side}`)}</small>
              </p>
            ))}
            <ResultBoxes />
          </li>
        ))}
      </ul>
    </>
  );
}

const moves = Array.from({ length: 60 }, (_, i) => i + 1);

/** A page for each board, to cut in two: each player keeps their own sheet. */
export function Scoresheets({ event, number, round }: Props) {
  return (
    <>
      <NoWood round={round} />
      {woodenBoards(round).flatMap((board) =>
        sides.map((owner) => (
          <section key={board[owner]} class="paper-scoresheet">
            <Where event={event} number={number} board={board.number} />
            <p class="paper-where">
              {sides.map((side) => (
                <bdi key={side} data-side={side} data-own={side === owner}>
                  {playerIn(event, board[side]).label}
                </bdi>
              ))}
              <span>{longDate(round.paired)}</span>
            </p>
            <div class="move-grid" aria-hidden>
              {moves.map((move) => (
                <p key={move}>
                  <b>{move}</b>
                </p>
              ))}
            </div>
            <div class="scoresheet-foot">
              <ResultBoxes />
              {sides.map((side) => (
                <small key={side}>{t(`page-club.signature.${side}`)}</small>
              ))}
            </div>
          </section>
        )),
      )}
    </>
  );
}
