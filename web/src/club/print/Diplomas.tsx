import { PieceImage } from "../../board/PieceImage";
import { t } from "../../i18n/i18n";
import type { ClubEvent, EventStandings, Ranking } from "../../wire.gen";
import { inPoints, longDate, ordinalPlace, playerIn } from "../event/wording";

interface Props {
  event: ClubEvent;
  standings: EventStandings;
  ranking: Ranking;
  /** The last place that gets one, or 0 for everyone. */
  top: number;
}

/** A page for each player. Those in the lower half are thanked for taking part, and their place is left out. */
export function Diplomas({ event, standings, ranking, top }: Props) {
  const date = longDate(event.rounds.at(-1)?.paired ?? event.created);
  const lastNamed = Math.max(3, top, Math.ceil(ranking.places.length / 2));
  return (
    <>
      {ranking.places.map(({ row, rank }) => {
        const { player: id, points = "" } = standings.rows[row] ?? {};
        const player = playerIn(event, id);
        if (!player.name || rank === 0 || (top > 0 && rank > top)) return null;
        return (
          <section key={row} class="diploma">
            <PieceImage piece={rank === 1 ? "K" : rank <= 3 ? "Q" : "N"} />
            <p class="diploma-kind">{t("page-club.diploma")}</p>
            <h2>
              <bdi>{player.name}</bdi>
            </h2>
            {player.club && <p>{player.club}</p>}
            <p class="diploma-place">
              {rank <= lastNamed
                ? [ordinalPlace(rank), ranking.name].filter(Boolean).join(" · ")
                : t("page-club.diploma.took-part")}
            </p>
            <p class="diploma-event">{event.settings.name}</p>
            {rank <= lastNamed && (
              <p>
                {t("page-club.diploma.score", {
                  Points: inPoints(points, "page-club.diploma.points"),
                  Count: standings.round,
                })}
              </p>
            )}
            <p class="diploma-foot">
              <span>{date}</span>
              <span>{t("page-club.diploma.signature")}</span>
            </p>
          </section>
        );
      })}
    </>
  );
}
