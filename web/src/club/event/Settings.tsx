import { Trash2, UserPlus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useInfo } from "../../api/info";
import { transport } from "../../api/transport";
import { useAction } from "../../api/useAction";
import { person } from "../../app/person";
import { usePlace } from "../../app/place";
import { navigate } from "../../app/router";
import { locale, t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Segmented, TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { EventDesk, EventSettings, EventSystem } from "../../wire.gen";
import { Avatar } from "../people/Avatar";
import { Choice, Form, NumberField } from "../shared/fields";
import { ShareDialog } from "../shared/ShareDialog";
import { showTab } from "../shared/Tabs";
import type { Followed } from "./useEvent";

const mostRounds = 60;
const mostTiebreaks = 8;
const systems: EventSystem[] = ["swiss", "round-robin", "double-round-robin"];

type Props = Followed & { desk: EventDesk };

export function Settings(props: Props) {
  return (
    <div class="club-columns">
      <SettingsForm {...props} />
      <Staff {...props} />
    </div>
  );
}

function SettingsForm({ event, change, desk }: Props) {
  // Only what was changed here, so that saving undoes nothing that another arbiter has set.
  const [draft, setDraft] = usePlace<Partial<EventSettings>>("settings", {});
  const settings = { ...event.settings, ...draft };
  const set = (changes: Partial<EventSettings>) => setDraft((old) => ({ ...old, ...changes }));
  const info = useInfo().data;
  const begun = event.rounds.length > 0;
  const swiss = (settings.system || event.system) === "swiss";
  const save = async () => {
    await change({ type: "settings", settings });
    setDraft({});
    announce(t("page-club.saved"));
    showTab(begun ? "rounds" : "players");
  };
  const number = (field: "rounds" | "minutes" | "team_size" | "unrated_rating", most: number, placeholder?: string) => (
    <NumberField
      label={t(`page-club.setting.${field}`)}
      most={most}
      placeholder={placeholder}
      value={settings[field]}
      onChange={(value) => set({ [field]: value })}
    />
  );
  const apart = [...new Set([0, 1, 2, 3, settings.apart_rounds, mostRounds])].toSorted((a, b) => a - b);
  return (
    <Form submit={t("page-club.save")} onSubmit={save}>
      <TextField
        label={t("page-club.event.name")}
        value={settings.name}
        maxLength={100}
        onInput={(name) => set({ name })}
      />
      <div class="field-pair">
        {!begun && (
          <Choice<EventSystem | "">
            label={t("page-club.setting.system")}
            value={settings.system || ""}
            options={[
              ["", t("page-club.setting.proposed")],
              ...systems.map((system): [EventSystem, string] => [system, t(`page-club.system.${system}`)]),
            ]}
            onChange={(system) => set({ system: system as EventSystem })}
          />
        )}
        {swiss && number("rounds", mostRounds, event.system === "swiss" ? String(event.planned) : undefined)}
        {number("minutes", 1440)}
        {swiss && (
          <Choice
            label={t("page-club.setting.apart")}
            value={settings.apart_rounds}
            options={apart.map((rounds) => [rounds, describeApart(rounds)])}
            onChange={(rounds) => set({ apart_rounds: rounds })}
          />
        )}
      </div>
      {transport.hasServer && (
        <Segmented
          label={t("page-club.setting.boards")}
          options={(["wood", "screens"] as const).map((value) => ({ value, label: t(`page-club.setting.${value}`) }))}
          value={settings.on_screens ? "screens" : "wood"}
          onChange={(value) => set({ on_screens: value === "screens" })}
          hint={t(`page-club.setting.${settings.on_screens ? "screens" : "wood"}.text`)}
        />
      )}
      {transport.hasServer && info && (settings.on_screens || event.players.some((player) => player.has_device)) && (
        <div class="field-pair">
          <Choice
            label={t("page-club.setting.rules")}
            value={settings.rules}
            options={info.rule_sets.map(({ id, name }) => [id, name])}
            onChange={(rules) => set({ rules })}
          />
          <TextField
            code
            label={t("page-club.setting.clock")}
            placeholder="10+5"
            hint={t("page-club.setting.clock.text")}
            value={settings.clock}
            onInput={(clock) => set({ clock })}
          />
        </div>
      )}
      <details class="disclosure">
        <summary>{t("page-club.setting.ranking")}</summary>
        <div class="stack">
          {[...settings.tiebreaks, ""].slice(0, mostTiebreaks).map((code, i) => (
            <Choice
              key={i}
              label={t("page-club.setting.tiebreak", { Number: i + 1 })}
              value={code}
              options={[
                [
                  "",
                  t(i > 0 ? "page-club.setting.no-more" : `page-club.setting.usual-${swiss ? "swiss" : "round-robin"}`),
                ],
                ...desk.tiebreaks
                  .filter((tiebreak) => tiebreak.code === code || !settings.tiebreaks.includes(tiebreak.code))
                  .map((tiebreak): [string, string] => [tiebreak.code, tiebreak.text]),
              ]}
              onChange={(next) =>
                set({ tiebreaks: next ? settings.tiebreaks.toSpliced(i, 1, next) : settings.tiebreaks.slice(0, i) })
              }
            />
          ))}
          <div class="field-pair">
            {swiss && (
              <Choice
                label={t("page-club.setting.bye")}
                value={settings.bye_points}
                options={[...new Set([100, 50, 0, event.settings.bye_points])].map((points) => [
                  points,
                  (points / 100).toLocaleString(locale()),
                ])}
                onChange={(points) => set({ bye_points: points })}
              />
            )}
            {number("team_size", 100)}
            {settings.tiebreaks.some((code) => /ARO|TPR/.test(code)) && number("unrated_rating", 9999)}
          </div>
        </div>
      </details>
    </Form>
  );
}

function describeApart(rounds: number): string {
  if (rounds === 0) return t("page-club.setting.apart.never");
  return rounds === mostRounds
    ? t("page-club.setting.apart.always")
    : t("page-club.setting.apart.first", { Count: rounds });
}

function Staff({ event, change, desk }: Props) {
  const [open, setOpen] = useState<"invite" | "delete">();
  const { run, error } = useAction();
  const organises = desk.organiser === person.value?.id;
  const remove = async () => {
    await call("deleteEvent", { id: event.id });
    navigate("/club", { replace: true });
  };
  return (
    <div class="stack">
      <section class="card stack">
        <h2>{t("page-club.arbiters")}</h2>
        <ul class="club-list">
          {desk.arbiters.map(({ id, name, picture }) => (
            <li key={id}>
              <Avatar picture={picture} />
              <div>
                <bdi>{name}</bdi>{" "}
                {id === desk.organiser && <span class="badge">{t("page-club.arbiters.organiser")}</span>}
              </div>
              {organises && id !== desk.organiser && (
                <IconButton
                  icon={X}
                  label={t("page-club.arbiters.dismiss", { Name: name })}
                  onClick={() => run(() => change({ type: "dismiss", arbiter: id }))}
                />
              )}
            </li>
          ))}
        </ul>
        <Problem error={error} />
        {organises && transport.hasServer && (
          <Button icon={UserPlus} onClick={() => setOpen("invite")}>
            {t("page-club.arbiters.invite")}
          </Button>
        )}
      </section>
      {organises && (
        <Button variant="danger" icon={Trash2} onClick={() => setOpen("delete")}>
          {t("page-club.event.delete")}
        </Button>
      )}
      {open === "invite" && (
        <ShareDialog
          title={t("page-club.arbiters.invite")}
          text={t("page-club.arbiters.invite-text")}
          path={`/club/event/${event.id}#invite=${desk.invitation}`}
          onClose={() => setOpen(undefined)}
        />
      )}
      {open === "delete" && (
        <Confirmation
          title={t("page-club.delete.title", { Name: event.settings.name })}
          text={t("page-club.event.delete-text")}
          confirm={t("page-club.delete.confirm")}
          onConfirm={remove}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
