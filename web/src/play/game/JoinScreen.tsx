import { Armchair } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import { useInfo } from "../../api/info";
import { useCall } from "../../api/useCall";
import { navigate, useTitle } from "../../app/router";
import { Diagram } from "../../board/Diagram";
import { randomId } from "../../browser/random";
import { ControlInWords } from "../clock/ControlInWords";
import { t } from "../../i18n/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { TextField } from "../../ui/Fields";
import { Failure, Loading, MessageScreen, NotFound } from "../../ui/States";
import type { Join, State } from "../../wire.gen";
import { keepSeat, playerName, seatsIn } from "./seats";
import { longestName } from "./wording";

/** What an invitation opens. The seat is only taken on a click, so that nobody's clock starts by surprise. */
export function JoinScreen({ id, invite }: { id: string; invite: string }) {
  const { data: game, error, reload } = useCall("game", { id });
  const backAgain = game !== undefined && game.phase !== "waiting" && seatsIn(id).length > 0;
  useEffect(() => {
    if (backAgain) navigate(`/game/${id}`, { replace: true });
  }, [backAgain, id]);

  if (error?.status === 404) return <NotFound text={t("page.game.not-found")} />;
  if (error) return <Failure text={error.message} onRetry={reload} />;
  if (!game || backAgain) return <Loading />;
  if (game.phase === "waiting") return <JoinForm game={game} invite={invite} />;
  return (
    <MessageScreen icon={Armchair} title={t("page.join.taken.title")} text={t("page.join.taken.text")}>
      <LinkButton variant="primary" href={`/game/${id}`}>
        {t("page.join.watch")}
      </LinkButton>
    </MessageScreen>
  );
}

function JoinForm({ game, invite }: { game: State; invite: string }) {
  const [retryKey] = useState(randomId);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const { players, settings } = game;
  const rules = useInfo().data?.rule_sets.find(({ id }) => id === settings.rules);
  const side = players.white.seated ? "black" : "white";
  const host = players[side === "black" ? "white" : "black"].name;
  const title = host ? t("page.join.title-named", { Name: host }) : t("page.join.title");
  useTitle(title);

  const join = async () => {
    setBusy(true);
    try {
      const body: Join = { invite, name: playerName.value.trim(), retry_key: retryKey };
      const { token, seats } = await call("join", { id: game.id, body });
      navigate(keepSeat(game.id, { token, sides: seats }), { replace: true });
    } catch (error) {
      setProblem(asApiError(error).message);
      setBusy(false);
    }
  };

  return (
    <form
      class="join card"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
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
            {settings.clock || t("page.time.none")}
            <span class="field-hint">{settings.clock && <ControlInWords control={settings.clock} />}</span>
          </dd>
          <dt>{t("page.new.rules")}</dt>
          <dd>
            {rules?.name}
            <span class="field-hint">{rules?.text}</span>
          </dd>
        </dl>
        <TextField
          label={t("page.new.name")}
          value={playerName.value}
          maxLength={longestName}
          error={problem}
          onInput={(name) => (playerName.value = name)}
        />
        <Button type="submit" variant="primary" disabled={busy}>
          {t("page.join.accept")}
        </Button>
      </div>
    </form>
  );
}
