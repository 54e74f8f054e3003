import type { ComponentChildren } from "preact";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { ClubEvent } from "../../wire.gen";
import { RankingChoice } from "../event/Standings";
import { Legend, RankingTable, TeamTable } from "../event/tables";
import { useStandings, WithEvent } from "../event/useEvent";
import { rankingIn, standingsTitle } from "../event/wording";
import { Choice } from "../shared/fields";
import { AboutCards, Cards } from "./Cards";
import { Diplomas } from "./Diplomas";
import { Heading, optionOf, Printable } from "./Printable";
import { Prizes } from "./Prizes";
import { ByBoard, ByName, Scoresheets, Slips } from "./rounds";
import { sheetsOf, type RankingSheet, type RoundSheet, type Sheet } from "./sheets";

/** /club/event/ID/print?sheet=… */
export function EventPrint({ id }: { id: string }) {
  return (
    <WithEvent id={id}>
      {({ event }) => {
        const sheet = sheetsOf(event).find((name) => name === optionOf("sheet")[0]) ?? "standings";
        if (sheet === "cards") return <CardSheet event={event} />;
        if (sheet === "standings" || sheet === "crosstable" || sheet === "prizes" || sheet === "diplomas") {
          return <OfRanking event={event} sheet={sheet} />;
        }
        return <OfRound event={event} sheet={sheet} />;
      }}
    </WithEvent>
  );
}

interface FrameProps {
  event: ClubEvent;
  sheet: Sheet;
  options?: ComponentChildren;
  remarks?: ComponentChildren;
  landscape?: boolean;
  children: ComponentChildren;
}

function Frame({ event, sheet, options, ...rest }: FrameProps) {
  return (
    <Printable
      {...rest}
      title={`${t(`page-club.sheet.${sheet}`)} · ${event.settings.name}`}
      back={{ href: `/club/event/${event.id}`, label: t("page-club.back-to-event") }}
      options={
        <>
          <Choice
            label={t("page-club.sheet")}
            value={sheet}
            options={sheetsOf(event).map((name) => [name, t(`page-club.sheet.${name}`)])}
            onChange={optionOf("sheet")[1]}
          />
          {options}
        </>
      }
    />
  );
}

function CardSheet({ event }: { event: ClubEvent }) {
  // Asking again gives the same cards.
  const cards = useCall("eventCards", { id: event.id, body: {} });
  const fromClass = event.players.some((player) => player.has_device && !player.has_card);
  return (
    <Frame event={event} sheet="cards" remarks={<AboutCards more={fromClass ? t("page-club.card.of-class") : ""} />}>
      <Cards cards={cards} group={event.settings.name} path={`/club/event/${event.id}`} />
    </Frame>
  );
}

function RoundChoice({ name, value, rounds }: { name: "round" | "after"; value: number; rounds: number }) {
  const options = Array.from({ length: rounds }, (_, i): [number, string] => [i + 1, String(i + 1)]);
  if (rounds < 2) return null;
  return <Choice label={t(`page-club.field.${name}`)} value={value} options={options} onChange={optionOf(name)[1]} />;
}

const roundPages = { boards: ByBoard, names: ByName, slips: Slips, scoresheets: Scoresheets };

function OfRound({ event, sheet }: { event: ClubEvent; sheet: RoundSheet }) {
  const last = event.rounds.length;
  const asked = Number(optionOf("round")[0]);
  const number = event.rounds[asked - 1] ? asked : last;
  const round = event.rounds[number - 1];
  const Page = roundPages[sheet];
  return (
    <Frame event={event} sheet={sheet} options={<RoundChoice name="round" value={number} rounds={last} />}>
      {round && <Page event={event} number={number} round={round} />}
    </Frame>
  );
}

/** With more rounds than this, the crosstable is printed across the page. Schools take the room of three. */
const uprightRounds = ({ players }: ClubEvent) => (players.some(({ club }) => club) ? 3 : 6);
const usualPrizes = 3;

function OfRanking({ event, sheet }: { event: ClubEvent; sheet: RankingSheet }) {
  const unfinished = event.rounds.findIndex(({ boards }) => boards.some(({ result }) => !result));
  const complete = unfinished < 0 ? event.rounds.length : unfinished;
  const after = Math.min(complete, Number(optionOf("after")[0]) || complete);
  const { standings, error, reload } = useStandings(event, after);
  const [chosen, setKey] = optionOf("ranking");
  const [top, setTop] = optionOf("top");
  const crosstable = sheet === "crosstable";
  const key = crosstable || (sheet === "diplomas" && chosen === "teams") ? "" : chosen;
  const ranking = standings && rankingIn(standings, key);
  const title = crosstable ? t("page-club.crosstable.after", { Round: after }) : standingsTitle(event, after);
  const prizes = Number(top) || usualPrizes;
  const options = (
    <>
      <RoundChoice name="after" value={after} rounds={complete} />
      {standings && (sheet === "standings" || sheet === "diplomas") && (
        <RankingChoice teams={sheet === "standings"} standings={standings} value={key} onChange={setKey} />
      )}
      {sheet === "prizes" && (
        <Choice
          label={t("page-club.prizes.for")}
          value={prizes}
          options={[usualPrizes, 5, 10].map((count) => [count, t("page-club.diploma.top", { Count: count })])}
          onChange={setTop}
        />
      )}
      {sheet === "diplomas" && (
        <Choice
          label={t("page-club.diploma.for")}
          value={Number(top)}
          options={[0, 3, 5, 10].map((count) => [
            count,
            count ? t("page-club.diploma.top", { Count: count }) : t("page-club.diploma.everyone"),
          ])}
          onChange={setTop}
        />
      )}
    </>
  );
  return (
    <Frame
      event={event}
      sheet={sheet}
      options={options}
      landscape={sheet === "diplomas" || (crosstable && after > uprightRounds(event))}
    >
      {!standings || !ranking ? (
        <>{error ? <Problem error={error} onRetry={reload} /> : <Loading />}</>
      ) : sheet === "prizes" ? (
        <Prizes event={event} standings={standings} top={prizes} />
      ) : sheet === "diplomas" ? (
        <Diplomas event={event} standings={standings} ranking={ranking} top={Number(top)} />
      ) : key === "teams" ? (
        <>
          <Heading title={`${title} · ${t("page-club.teams")}`} event={event.settings.name} />
          <TeamTable event={event} standings={standings} />
          <p class="field-hint">{t("page-club.teams.legend")}</p>
        </>
      ) : (
        <>
          <Heading title={ranking.name ? `${title} · ${ranking.name}` : title} event={event.settings.name} />
          <RankingTable event={event} standings={standings} ranking={ranking} crosstable={crosstable} />
          <Legend standings={standings} crosstable={crosstable} />
        </>
      )}
    </Frame>
  );
}
