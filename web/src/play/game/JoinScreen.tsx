import { Armchair, Send } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { useInfo } from "../../api/info";
import { useAction } from "../../api/useAction";
import { useCall } from "../../api/useCall";
import { person } from "../../app/person";
import { navigate, useTitle } from "../../app/router";
import { Diagram } from "../../board/Diagram";
import { opposite } from "../../board/position";
import { randomId } from "../../browser/random";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import { Failure, Loading, MessageScreen, NotFound } from "../../ui/States";
import type { InvitedSeat } from "../../wire.gen";
import { ControlInWords } from "../clock/ControlInWords";
import { addressForPerson, keepSeat, playerName, seatsIn } from "./seats";
import { longestName } from "./wording";

/** What an invitation opens. The seat is only taken on a click, so that nobody's clock starts by surprise. */
export function JoinScreen({ id, invite }: { id: string; invite: string }) {
  const { data: invited, error, reload } = useCall("invitedSeat", { id, body: { invite } });
  const [insists, setInsists] = useState(false);
  const resumeAt = invited && addressIfHeld(invited);
  useEffect(() => {
    if (resumeAt) navigate(resumeAt, { replace: true });
  }, [resumeAt]);

  if (error?.status === 404) return <NotFound text={t("page.game.not-found")} />;
  if (error) return <Failure text={error.message} onRetry={reload} />;
  if (!invited || resumeAt) return <Loading />;
  if (invited.taken || invited.game.phase !== "waiting") {
    return (
      <MessageScreen icon={Armchair} title={t("page.join.taken.title")} text={t("page.join.taken.text")}>
        <LinkButton variant="primary" href={`/game/${id}`}>
          {t("page.join.watch")}
        </LinkButton>
      </MessageScreen>
    );
  }
  const seated = invited.game.seats !== undefined;
  if (insists || !(seated || invited.organiser || seatsIn(id).length > 0))
    return <JoinForm {...invited} invite={invite} />;
  return (
    <MessageScreen icon={Send} title={t("page.join.own.title")} text={t(`page.join.own.${invited.side}`)}>
      <LinkButton variant="primary" href={`/game/${id}`}>
        {t("page.evidence.back")}
      </LinkButton>
      {!seated && <Button onClick={() => setInsists(true)}>{t("page.join.own.anyway")}</Button>}
    </MessageScreen>
  );
}

/** Where to play on, for someone who opens again the invitation that they accepted. */
function addressIfHeld({ game, side }: InvitedSeat): string | undefined {
  if (game.seats?.includes(side)) return addressForPerson(game.id);
  const index = seatsIn(game.id).findIndex(({ sides }) => sides.includes(side));
  return index < 0 ? undefined : `/game/${game.id}${index > 0 ? `?seat=${index}` : ""}`;
}

function JoinForm({ game, side, invite }: InvitedSeat & { invite: string }) {
  const [retryKey] = useState(randomId);
  const expected = game[side].name;
  const [name, setName] = useState(expected || playerName.value);
  const { run, busy, error } = useAction();
  const rules = useInfo().data?.rule_sets.find(({ id }) => id === game.rules);
  const opponent = game[opposite(side)].name;
  const title = opponent ? t("page.join.title-named", { Name: opponent }) : t("page.join.title");
  useTitle(title);

  const join = async () => {
    const body = { invite, name: name.trim(), retry_key: retryKey };
    const { token, seats } = await call("join", { id: game.id, body });
    if (!person.value && !expected) playerName.value = body.name;
    navigate(person.value ? addressForPerson(game.id) : keepSeat(game.id, { token, sides: seats }), { replace: true });
  };

  return (
    <form
      class="join card"
      onSubmit={(event) => {
        event.preventDefault();
        run(join);
      }}
    >
      <Diagram fen={game.fen} orientation={side} coordinates={false} />
      <div class="stack">
        <h1>{title}</h1>
        <dl>
          <dt>{t("page.new.side")}</dt>
          <dd>{t(`page.side.${side}`)}</dd>
          <dt>{t("page.new.clock")}</dt>
          <dd>
            {game.clock || t("page.time.none")}
            <span class="field-hint">{game.clock && <ControlInWords control={game.clock} />}</span>
          </dd>
          <dt>{t("page.new.rules")}</dt>
          <dd>
            {rules?.name}
            <span class="field-hint">{rules?.text}</span>
          </dd>
        </dl>
        {person.value ? (
          <p class="muted">{t("page.join.as", { Name: person.value.name })}</p>
        ) : (
          <TextField label={t("page.new.name")} value={name} maxLength={longestName} onInput={setName} />
        )}
        <Problem error={error} />
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("page.join.accept")}
        </Button>
      </div>
    </form>
  );
}
