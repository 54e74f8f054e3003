import { Medal, Printer, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Explanation } from "../../ui/Explanation";
import { Checkbox } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { ClubEvent, EventStandings } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { Choice } from "../shared/fields";
import { Legend, RankingTable, TeamTable } from "./tables";
import { useStandings } from "./useEvent";
import { keyOfRanking, nameOfRanking, playerIn, rankingIn, standingsTitle } from "./wording";

/** The choice of a category, a school, or with teams the ranking of the schools. */
export function RankingChoice(props: {
  standings: EventStandings;
  teams?: boolean;
  value: string;
  onChange: (key: string) => void;
}) {
  const options = props.standings.rankings.map((ranking): [string, string] => [
    keyOfRanking(ranking),
    nameOfRanking(ranking),
  ]);
  if (props.teams && props.standings.teams.length > 0) options.splice(1, 0, ["teams", t("page-club.teams")]);
  return options.length > 1 ? <Choice {...props} label={t("page-club.ranking")} options={options} /> : null;
}

function WhyRank({ event, ranking, player }: { event: ClubEvent; ranking: string; player: number }) {
  const { standings, error } = useStandings(event, undefined, true);
  if (!standings) return error ? <Problem error={error} /> : <Loading />;
  const place = rankingIn(standings, ranking)?.places.find(({ row }) => standings.rows[row]?.player === player);
  return <Explanation explanation={{ text: place?.why ?? "" }} />;
}

export function Standings({ event }: { event: ClubEvent }) {
  const [key, setKey] = usePlace("ranking", "");
  const [wantsGames, setWantsGames] = usePlace("crosstable", false);
  const [asked, setAsked] = useState<number>();
  const { standings, error, reload } = useStandings(event);
  const ranking = standings && rankingIn(standings, key);
  if (event.players.length === 0) {
    return <Empty icon={Trophy} title={t("page-club.players.none")} text={t("page-club.standings.none.text")} />;
  }
  if (!standings || !ranking) return error ? <Problem error={error} onRetry={reload} /> : <Loading />;
  const title = standingsTitle(event, standings.round);
  const crosstable = wantsGames && key === "";
  const sheet = new URLSearchParams({ sheet: crosstable ? "crosstable" : "standings", ranking: key });
  return (
    <div class="stack">
      <div class="round-head">
        <h2>{title}</h2>
        {event.desk && (
          <div class="row">
            {event.over && (
              <LinkButton small variant="primary" icon={Medal} href={`/club/event/${event.id}/print?sheet=prizes`}>
                {t("page-club.sheet.prizes")}
              </LinkButton>
            )}
            <LinkButton small icon={Printer} href={`/club/event/${event.id}/print?${sheet}`}>
              {t("page-club.print")}
            </LinkButton>
          </div>
        )}
      </div>
      <div class="club-options">
        <RankingChoice teams standings={standings} value={key} onChange={setKey} />
        {key === "" && standings.round > 0 && (
          <Checkbox label={t("page-club.crosstable.show")} checked={wantsGames} onChange={setWantsGames} />
        )}
      </div>
      <div class="club-scroll" role="region" aria-label={title} tabIndex={0}>
        {key === "teams" ? (
          <TeamTable event={event} standings={standings} />
        ) : (
          <RankingTable
            event={event}
            standings={standings}
            ranking={ranking}
            crosstable={crosstable}
            onWhy={setAsked}
          />
        )}
      </div>
      {key === "teams" ? (
        <p class="field-hint">{t("page-club.teams.legend")}</p>
      ) : (
        <Legend standings={standings} crosstable={crosstable} />
      )}
      {asked && (
        <Dialog
          title={t("page-club.why.rank", { Name: playerIn(event, asked).label })}
          onClose={() => setAsked(undefined)}
        >
          <WhyRank event={event} ranking={key} player={asked} />
        </Dialog>
      )}
    </div>
  );
}
