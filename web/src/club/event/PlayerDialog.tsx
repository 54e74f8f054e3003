import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useAction } from "../../api/useAction";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { Bye, EventPlayer, PlayerDetails } from "../../wire.gen";
import { Choice, Form, NumberField } from "../shared/fields";
import type { Followed } from "./useEvent";
import { seatIn } from "./wording";

type Props = Followed & { player: EventPlayer; onClose: () => void };

/** A player's details, the rounds that they sit out, and their leaving. */
export function PlayerDialog(props: Props) {
  const { event, change, player, onClose } = props;
  const { run, error } = useAction();
  const [asking, setAsking] = useState<"remove" | "card">();
  const values = { Name: player.label };
  const isIn = (number: number) => {
    const round = event.rounds[number - 1];
    return round !== undefined && (seatIn(round, player.id) !== undefined || round.left_over.includes(player.id));
  };
  const rounds = Array.from({ length: event.planned }, (_, i) => i + 1);
  const byes: Bye[] = event.system === "swiss" ? ["absent", "half-bye", "full-bye"] : ["absent"];
  const replaceCard = async () => {
    await call("eventCards", { id: event.id, body: { replace: String(player.id) } });
    navigate(`/club/event/${event.id}/print?sheet=cards&only=${player.id}`);
  };
  if (asking) {
    return (
      <Confirmation
        title={t(`page-club.${asking}.title`, values)}
        text={t(`page-club.${asking}.text`)}
        confirm={t(`page-club.${asking}.confirm`)}
        onConfirm={() => (asking === "card" ? replaceCard() : change({ type: "remove", player: player.id }))}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={player.label} onClose={onClose}>
      <div class="row">
        {event.rounds.length > 0 && (
          <Button
            small
            onClick={() =>
              run(() => change({ type: player.withdrawn ? "return" : "withdraw", player: player.id }).then(onClose))
            }
          >
            {t(player.withdrawn ? "page-club.return" : "page-club.withdraw", { Round: event.rounds.length + 1 })}
          </Button>
        )}
        {player.has_card && (
          <Button small onClick={() => setAsking("card")}>
            {t("page-club.card.lost")}
          </Button>
        )}
        {!rounds.some(isIn) && (
          <Button small variant="danger" onClick={() => setAsking("remove")}>
            {t("page-club.remove.confirm")}
          </Button>
        )}
      </div>
      <Problem error={error} />
      <details class="disclosure" open={Object.keys(player.byes ?? {}).length > 0 || undefined}>
        <summary>{t("page-club.byes")}</summary>
        <div class="field-pair">
          {rounds
            .filter((round) => !isIn(round) && !(player.withdrawn && round >= player.withdrawn))
            .map((round) => {
              const past = round <= event.rounds.length;
              return (
                <Choice
                  key={round}
                  label={t("page-club.round", { Round: round })}
                  value={player.byes?.[round] ?? (past ? "absent" : "")}
                  options={(past ? byes : ["" as const, ...byes]).map((bye) => [
                    bye,
                    t(`page-club.bye.${bye || "none"}`),
                  ])}
                  onChange={(bye) => run(() => change({ type: "bye", player: player.id, round, bye }))}
                />
              );
            })}
        </div>
      </details>
      <hr />
      <DetailsForm {...props} />
    </Dialog>
  );
}

function DetailsForm({ change, player, onClose }: Props) {
  const { name, rating, club, category, title, sex, born, federation, fide_id } = player;
  const [details, setDetails] = useState<PlayerDetails>({
    name,
    rating,
    club,
    category,
    title,
    sex,
    born,
    federation,
    fide_id,
  });
  const set = (changes: Partial<PlayerDetails>) => setDetails((old) => ({ ...old, ...changes }));
  const text = (field: "name" | "club" | "category") => (
    <TextField
      label={t(`page-club.field.${field}`)}
      value={details[field] ?? ""}
      maxLength={100}
      onInput={(value) => set({ [field]: value })}
    />
  );
  return (
    <Form
      submit={t("page-club.save")}
      onSubmit={() => change({ type: "edit", player: player.id, details }).then(onClose)}
    >
      {text("name")}
      <div class="field-pair">
        <NumberField
          label={t("page-club.field.rating")}
          most={9999}
          value={details.rating ?? 0}
          onChange={(value) => set({ rating: value })}
        />
        {text("category")}
        {text("club")}
        <Choice
          label={t("page-club.field.sex")}
          value={details.sex ?? ""}
          options={[
            ["", "—"],
            ["w", t("page-club.field.sex.w")],
            ["m", t("page-club.field.sex.m")],
          ]}
          onChange={(value) => set({ sex: value })}
        />
      </div>
    </Form>
  );
}
