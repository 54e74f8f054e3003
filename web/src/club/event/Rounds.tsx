import { Play, Printer, Shuffle, Trophy, Undo2, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, LinkButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Segmented } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { EventRound } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { Notes } from "../shared/Notes";
import { showTab } from "../shared/Tabs";
import { Boards } from "./Boards";
import { RoundClock } from "./RoundClock";
import type { Followed } from "./useEvent";
import type { Results } from "./useResults";
import { presentFor } from "./wording";

type Props = Followed & { results: Results };

export function Rounds(props: Props) {
  const { event, skew } = props;
  const last = event.rounds.length;
  // An earlier round stays on show until another is paired.
  const [chosen, choose] = usePlace("round", { number: 0, last: 0 });
  const number = chosen.last === last ? chosen.number : last;
  const round = event.rounds[number - 1];
  if (!round) return <BeforeRoundOne {...props} />;
  return (
    <div class="stack round">
      <div class="round-head">
        <h2>{t("page-club.round-of", { Round: number, Rounds: event.planned })}</h2>
        <RoundClock round={round} minutes={event.settings.minutes} skew={skew} />
        {last > 1 && (
          <Segmented
            hideLabel
            label={t("page-club.field.round")}
            options={event.rounds.map((_, i) => ({ value: i + 1, label: i + 1 }))}
            value={number}
            onChange={(next) => choose({ number: next, last })}
          />
        )}
      </div>
      {event.desk && <Tools {...props} number={number} round={round} />}
      <Notes notes={round.warnings} />
      <Boards key={number} {...props} number={number} round={round} />
      {event.desk && number === last && <NextStep {...props} />}
    </div>
  );
}

function BeforeRoundOne(props: Props) {
  const { event } = props;
  const title = t("page-club.rounds.none");
  if (!event.desk) return <Empty icon={Shuffle} title={title} text={t("page-club.rounds.none.text")} />;
  return event.players.length < 2 ? (
    <Empty icon={Shuffle} title={title} text={t("page-club.players.too-few")}>
      <Button variant="primary" icon={UserPlus} onClick={() => showTab("players")}>
        {t("page-club.players.add")}
      </Button>
    </Empty>
  ) : (
    <Empty icon={Shuffle} title={title} text={t("page-club.rounds.none.desk", { Count: presentFor(event, 1) })}>
      <NextStep {...props} />
    </Empty>
  );
}

function Tools({ event, change, number, round }: Props & { number: number; round: EventRound }) {
  const { run, busy, error } = useAction();
  const [undoing, setUndoing] = useState(false);
  const entered = round.boards.filter(({ result }) => result).length;
  const onScreens = round.boards.filter((board) => board.on_screens && !board.result).length;
  return (
    <>
      <div class="row">
        {!round.started && entered < round.boards.length && (
          <Button
            small
            variant={onScreens > 0 ? "primary" : "plain"}
            icon={Play}
            aria-busy={busy}
            onClick={() => run(() => change({ type: "start", round: number }))}
          >
            {onScreens > 0 ? t("page-club.start.screens", { Count: onScreens }) : t("page-club.start")}
          </Button>
        )}
        <LinkButton small icon={Printer} href={`/club/event/${event.id}/print?sheet=boards&round=${number}`}>
          {t("page-club.print")}
        </LinkButton>
        {number === event.rounds.length && (
          <Button small variant="quiet" icon={Undo2} onClick={() => setUndoing(true)}>
            {t("page-club.undo")}
          </Button>
        )}
      </div>
      <Problem error={error} />
      {undoing && (
        <Confirmation
          title={t("page-club.undo.title", { Round: number })}
          text={entered > 0 ? t("page-club.undo.results", { Count: entered }) : t("page-club.undo.text")}
          confirm={t("page-club.undo.confirm")}
          onConfirm={() => change({ type: "undo", round: number })}
          onClose={() => setUndoing(false)}
        />
      )}
    </>
  );
}

/** Pairs the next round once every result is in, and at the end leads to the standings. */
function NextStep({ event, change, results }: Props) {
  const { run, busy, error } = useAction();
  const round = event.rounds.length + 1;
  const missing = event.rounds.flatMap(({ boards }) => boards).filter(({ result }) => !result).length;
  const pair = (byRank: boolean) =>
    run(async () => {
      await change({ type: "pair", round, by_rank: byRank });
      announce(t("page-club.paired", { Round: round }));
      scrollTo(0, 0);
    });
  const pairs =
    round <= Math.max(1, event.planned) && results.waiting === 0 && (missing === 0 || event.system !== "swiss");
  const withoutCard = event.players.filter((player) => !player.has_device && player.name && !player.withdrawn).length;
  return (
    <div class="stack round-foot">
      {pairs && event.settings.on_screens && withoutCard > 0 && (
        <div class="row">
          <Notes notes={[t("page-club.lacks-cards", { Count: withoutCard })]} />
          <LinkButton icon={Printer} href={`/club/event/${event.id}/print?sheet=cards`}>
            {t("page-club.sheet.cards")}
          </LinkButton>
        </div>
      )}
      <Problem error={error} />
      <div class="row">
        {pairs && (
          <Button
            variant={missing > 0 ? "plain" : "primary"}
            icon={Shuffle}
            aria-busy={busy}
            onClick={() => pair(false)}
          >
            {t("page-club.pair", { Round: round })}
          </Button>
        )}
        {error?.reason === "no-pairing" && <Button onClick={() => pair(true)}>{t("page-club.pair.by-rank")}</Button>}
        {event.over && (
          <Button variant="primary" icon={Trophy} onClick={() => showTab("standings")}>
            {t("page-club.final")}
          </Button>
        )}
        {missing > 0 && <p class="muted">{t("page-club.missing", { Count: missing })}</p>}
        {missing === 0 && round > 1 && <p class="muted">{t("page-club.complete")}</p>}
      </div>
    </div>
  );
}
