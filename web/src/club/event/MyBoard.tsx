import { CircleHelp, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { stored } from "../../browser/storage";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import type { ClubEvent, EventPlayer } from "../../wire.gen";
import { Choice } from "../shared/fields";
import { AnalysisButton } from "./analysis";
import { WhyDialog } from "./Why";
import { byName, describeAbsence, playerIn, resultSigns, seatIn } from "./wording";

/** The player whom this device follows, by event. It gives no right: playing on screens takes a card. */
const following = stored<Record<string, number>>("following", {});

/** "Board 4, Black, against Inès". */
export function MyBoard({ event }: { event: ClubEvent }) {
  const me = playerIn(event, event.me ?? following.value[event.id]);
  return (
    <section class="card stack my-board" aria-label={t("page-club.mine")}>
      <div role="status">{me.id > 0 && <Seat event={event} me={me} />}</div>
      {me.id > 0 && <Buttons event={event} me={me} />}
      {!event.me && (
        <Choice
          label={t("page-club.mine.who")}
          value={me.id}
          options={[
            [0, t("page-club.mine.choose")],
            ...byName(event.players).map(({ id, label }): [number, string] => [id, label]),
          ]}
          onChange={(id) => (following.value = { ...following.peek(), [event.id]: id })}
        />
      )}
    </section>
  );
}

function Seat({ event, me }: { event: ClubEvent; me: EventPlayer }) {
  const number = event.rounds.length;
  const round = event.rounds.at(-1);
  if (!round) return <p class="prose">{t("page-club.mine.waiting", { Name: me.label })}</p>;
  const seat = seatIn(round, me.id);
  return (
    <>
      <p class="eyebrow">
        <bdi>{me.label}</bdi> · {t("page-club.round", { Round: number })}
      </p>
      <p class="my-seat" data-side={seat?.side}>
        {seat
          ? t(`page-club.mine.${seat.side}`, { Board: seat.number, Name: playerIn(event, seat.opponent).label })
          : describeAbsence(event, number, me)}
      </p>
      <p class="muted">
        {seat?.board.result && `${t("page-club.mine.result", { Result: resultSigns[seat.board.result] })} · `}
        {t("page-club.mine.points", { Points: me.scores.at(-1) ?? 0 })}
      </p>
    </>
  );
}

function Buttons({ event, me }: { event: ClubEvent; me: EventPlayer }) {
  const [asking, setAsking] = useState(false);
  const round = event.rounds.at(-1);
  if (!round) return null;
  const board = seatIn(round, me.id)?.board;
  return (
    <div class="row">
      {board?.awaited && event.me && (
        <LinkButton variant="primary" icon={Swords} href={`/game/${board.game}`}>
          {t("page-club.mine.go")}
        </LinkButton>
      )}
      <Button small icon={CircleHelp} onClick={() => setAsking(true)}>
        {t("page-club.why")}
      </Button>
      {board && <AnalysisButton event={event} number={event.rounds.length} board={board} />}
      {asking && (
        <WhyDialog event={event} round={event.rounds.length} player={me.id} onClose={() => setAsking(false)} />
      )}
    </div>
  );
}
