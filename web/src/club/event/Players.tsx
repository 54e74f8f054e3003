import { ArrowRight, Pencil, UserPlus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { usePlace } from "../../app/place";
import { t } from "../../i18n/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Checkbox, TextField } from "../../ui/Fields";
import type { ClubEvent, EventPlayer } from "../../wire.gen";
import { Empty } from "../shared/Empty";
import { folded } from "../shared/folded";
import { RosterForm } from "../shared/RosterForm";
import { showTab } from "../shared/Tabs";
import { FromClass } from "./FromClass";
import { PlayerDialog } from "./PlayerDialog";
import { PlayerName } from "./PlayerName";
import type { Followed } from "./useEvent";
import { byName, presentFor } from "./wording";

/** With more players than this, the list can be searched and sorted by name, and a small screen folds the form away. */
const fewPlayers = 12;

export function Players(followed: Followed) {
  const { event, change } = followed;
  const [edited, setEdited] = useState<number>();
  const player = event.players.find(({ id }) => id === edited);
  const [alphabetical, setAlphabetical] = usePlace("by-name", false);
  const numbers = new Map(event.players.map(({ id }, i) => [id, i + 1]));
  const begun = event.rounds.length > 0;
  const open = !begun || (event.system === "swiss" && !event.over);
  const next = event.rounds.length + 1;
  const checksIn = event.system === "swiss" && next <= event.planned;
  const many = event.players.length > fewPlayers;
  const [sought, setSought] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const shown = (alphabetical ? byName(event.players) : event.players).filter(({ label, club }) =>
    folded(`${label} ${club ?? ""}`).includes(folded(many ? sought : "")),
  );
  const adding = t(begun ? "page-club.players.late" : "page-club.players.add");
  return (
    <div class="club-columns">
      {!begun && event.players.length > 1 && <Proposal event={event} />}
      {begun && !open && !event.over && <p class="card muted entry-form">{t("page-club.players.closed")}</p>}
      {open && many && !unfolded && (
        <div class="entry-opener">
          <Button icon={UserPlus} onClick={() => setUnfolded(true)}>
            {adding}
          </Button>
        </div>
      )}
      {open && (
        <section class="card stack entry-form">
          <h2>{adding}</h2>
          {begun && <p class="muted">{t("page-club.players.late-text", { Round: next })}</p>}
          <RosterForm
            offersAdults
            label={t("page-club.players.names")}
            hint={t("page-club.players.hint")}
            known={event.players.map(({ name }) => name)}
            onAdd={(players) => change({ type: "add", players })}
          >
            <FromClass {...followed} />
          </RosterForm>
        </section>
      )}
      <section class="stack entry-list">
        {event.players.length === 0 && (
          <Empty icon={Users} title={t("page-club.players.none")} text={t("page-club.players.none.text")} />
        )}
        {checksIn && event.players.length > 0 && (
          <p class="muted">{t("page-club.check-in", { Round: next, Count: presentFor(event, next) })}</p>
        )}
        {many && (
          <div class="club-options club-search" role="search">
            <TextField label={t("page-club.find.player")} value={sought} onInput={setSought} />
            <Checkbox label={t("page-club.by-name")} checked={alphabetical} onChange={setAlphabetical} />
          </div>
        )}
        {many && shown.length === 0 && <p class="muted">{t("page-club.find.none")}</p>}
        <ol class="club-list">
          {shown.map((entrant) => (
            <li key={entrant.id}>
              {checksIn && <CheckIn change={change} player={entrant} round={next} />}
              <span class="club-number">{numbers.get(entrant.id)}</span>
              <div>
                <strong>
                  <PlayerName player={entrant} />
                </strong>{" "}
                <span class="muted">
                  {[entrant.rating, entrant.category, entrant.club].filter(Boolean).join(" · ")}
                </span>
                {remarksOn(entrant, event).map((remark) => (
                  <span key={remark} class="badge">
                    {remark}
                  </span>
                ))}
              </div>
              <IconButton
                icon={Pencil}
                label={t("page-club.edit", { Name: entrant.label })}
                onClick={() => setEdited(entrant.id)}
              />
            </li>
          ))}
        </ol>
      </section>
      {player && <PlayerDialog {...followed} player={player} onClose={() => setEdited(undefined)} />}
    </div>
  );
}

/** Whether a player is there for the next round. */
function CheckIn({ change, player, round }: Pick<Followed, "change"> & { player: EventPlayer; round: number }) {
  const { run, busy, error } = useAction();
  const present = !player.withdrawn && !player.byes?.[round];
  return (
    <label class="checkbox check-in">
      <input
        type="checkbox"
        aria-label={t("page-club.check-in.player", { Name: player.label, Round: round })}
        checked={present !== busy}
        disabled={Boolean(player.withdrawn)}
        onChange={() => run(() => change({ type: "bye", player: player.id, round, bye: present ? "absent" : "" }))}
      />
      {error && (
        <span class="field-error" role="alert">
          {error.message}
        </span>
      )}
    </label>
  );
}

function remarksOn(player: EventPlayer, event: ClubEvent): string[] {
  const byes = Object.entries(player.byes ?? {}).filter(([round]) => Number(round) > event.rounds.length);
  return [
    ...(player.namesake ? [t("page-club.namesake")] : []),
    ...(player.withdrawn ? [t("page-club.withdrawn")] : []),
    ...byes.map(([round, bye]) => `${t("page-club.round", { Round: round })} · ${t(`page-club.bye.${bye || "none"}`)}`),
  ];
}

/** The system and the number of rounds, and why they suit. */
function Proposal({ event }: { event: ClubEvent }) {
  const chosen = event.settings.system && (event.system !== "swiss" || event.settings.rounds > 0);
  return (
    <div class="card stack proposal">
      <p class="prose">
        {!chosen && `${t("page-club.proposal", { Count: event.players.length })} `}
        {t(`page-club.system.${event.system}.text`, { Count: event.planned })}
      </p>
      <div class="row">
        <Button variant="primary" icon={ArrowRight} onClick={() => showTab("rounds")}>
          {t("page-club.proposal.go")}
        </Button>
        <Button onClick={() => showTab("settings")}>{t("page-club.proposal.change")}</Button>
      </div>
    </div>
  );
}
