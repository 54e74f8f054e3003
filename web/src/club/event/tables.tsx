// The tables that are both shown and printed.
import { CircleHelp } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { IconButton } from "../../ui/Button";
import type { ClubEvent, EventStandings, Ranking } from "../../wire.gen";
import { PlayerName } from "./PlayerName";
import { playerIn } from "./wording";

interface RankingProps {
  event: ClubEvent;
  standings: EventStandings;
  ranking: Ranking;
  crosstable?: boolean;
  /** Adds a button to each line, which asks why the player has that place. */
  onWhy?: (player: number) => void;
}

export function RankingTable({ event, standings, ranking, crosstable, onWhy }: RankingProps) {
  const details = (["rating", "category", "club"] as const).filter((field) =>
    event.players.some((player) => player[field]),
  );
  const rounds = crosstable ? Array.from({ length: standings.round }, (_, i) => i + 1) : [];
  const tiebreaks = standings.round > 0 ? standings.tiebreaks : [];
  return (
    <table class="club-table ranking-table">
      <thead>
        <tr>
          {crosstable && <th class="figure">{t("page-club.column.line")}</th>}
          <th class="figure">{t("page-club.column.rank")}</th>
          <th>{t("page-club.field.name")}</th>
          {details.map((field) => (
            <th key={field} class="detail">
              {t(`page-club.column.${field}`)}
            </th>
          ))}
          {rounds.map((round) => (
            <th key={round}>{t("page-club.column.round", { Round: round })}</th>
          ))}
          <th class="figure">{t("page-club.column.points")}</th>
          {tiebreaks.map(({ code, short, text }) => (
            <th key={code} class="figure">
              <abbr title={text}>{short}</abbr>
            </th>
          ))}
          {onWhy && (
            <th>
              <span class="visually-hidden">{t("page-club.why")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {ranking.places.map((place, i) => {
          const row = standings.rows[place.row];
          const player = playerIn(event, row?.player);
          return (
            <tr key={place.row} data-me={player.id === event.me}>
              {crosstable && <td class="figure muted">{place.row + 1}</td>}
              <td class="figure">{(standings.round > 0 && place.rank) || "–"}</td>
              <th scope="row">
                <PlayerName player={player} />
              </th>
              {details.map((field) => (
                <td key={field} class="detail">
                  {player[field]}
                </td>
              ))}
              {rounds.map((round) => (
                <td key={round} class="game">
                  {row?.games[round - 1]}
                </td>
              ))}
              <td class="figure points">{row?.points}</td>
              {tiebreaks.map(({ code }, column) => (
                <td key={code} class="figure">
                  {row?.tiebreaks[column]}
                </td>
              ))}
              {onWhy && (
                <td class="more">
                  {i > 0 && standings.round > 0 && (
                    <IconButton
                      icon={CircleHelp}
                      label={t("page-club.why.rank", { Name: player.label })}
                      onClick={() => onWhy(player.id)}
                    />
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** What the columns mean. */
export function Legend({ standings, crosstable }: Pick<RankingProps, "standings" | "crosstable">) {
  if (standings.round === 0) return null;
  return (
    <div class="field-hint">
      {crosstable && <p>{t("page-club.crosstable.legend")}</p>}
      {standings.tiebreaks.map(({ code, short, text }) => (
        <p key={code}>
          <strong>{short}</strong> {text}.
        </p>
      ))}
    </div>
  );
}

export function TeamTable({ event, standings }: Pick<RankingProps, "event" | "standings">) {
  return (
    <table class="club-table">
      <thead>
        <tr>
          <th class="figure">{t("page-club.column.rank")}</th>
          <th>{t("page-club.field.club")}</th>
          <th>{t("page-club.teams.best", { Count: event.settings.team_size })}</th>
          <th class="figure">{t("page-club.column.points")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.teams.map(({ name, rank, points, players }) => (
          <tr key={name}>
            <td class="figure">{rank}</td>
            <th scope="row">{name}</th>
            <td>
              {players
                .map((id) => playerIn(event, id))
                .map((player) => player.name || player.label)
                .join(" · ")}
            </td>
            <td class="figure points">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
