import type { ComponentChildren } from "preact";
import { t } from "../../i18n/i18n";
import type { ClubEvent, EventStandings } from "../../wire.gen";
import { PlayerName } from "../event/PlayerName";
import { inPoints, keyOfRanking, playerIn } from "../event/wording";
import { Heading } from "./Printable";

interface Winner {
  rank: number;
  name: ComponentChildren;
  detail?: string;
  points: string;
}

/** The top of the whole event, of each category, of the girls and of the schools. Those who tie for the last prize all show. */
export function Prizes({ event, standings, top }: { event: ClubEvent; standings: EventStandings; top: number }) {
  const { rankings, rows, teams, round } = standings;
  const podium = (key: string, title: string, all: Winner[]) => (
    <section key={key} class="podium">
      <h3>{title}</h3>
      <ul>
        {all
          .filter(({ rank }) => rank > 0 && rank <= top)
          .map(({ rank, name, detail, points }, i) => (
            <li key={i}>
              <b data-rank={rank}>{rank}</b>
              <p>
                <strong>{name}</strong> <small>{detail}</small>
              </p>
              <span>{inPoints(points)}</span>
            </li>
          ))}
      </ul>
    </section>
  );
  const winnerAt = ({ row, rank }: { row: number; rank: number }): Winner => {
    const player = playerIn(event, rows[row]?.player);
    return { rank, name: <PlayerName player={player} />, detail: player.club, points: rows[row]?.points ?? "" };
  };
  const final = event.over && round === event.rounds.length;
  return (
    <>
      <Heading
        title={final ? t("page-club.sheet.prizes") : t("page-club.prizes.after", { Round: round })}
        event={event.settings.name}
      />
      <div class="podiums">
        {rankings
          .filter(({ kind }) => kind !== "club")
          .map((ranking) =>
            podium(keyOfRanking(ranking), ranking.name || t("page-club.prizes.overall"), ranking.places.map(winnerAt)),
          )}
        {teams.length > 0 &&
          podium(
            "teams",
            t("page-club.teams"),
            teams.map((team) => ({ ...team, detail: team.players.map((id) => playerIn(event, id).name).join(" · ") })),
          )}
      </div>
    </>
  );
}
