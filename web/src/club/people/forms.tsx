// The two ways in which a person comes onto this device.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { useAction } from "../../api/useAction";
import { choosePerson, keepProfile, profiles } from "../../app/person";
import { randomId } from "../../browser/random";
import { t } from "../../i18n/i18n";
import { playerName } from "../../play/game/seats";
import { longestName } from "../../play/game/wording";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Checkbox, TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { Picture, Profile } from "../../wire.gen";
import { PicturePicker, pictures } from "./Avatar";
import { adoptBelongings, visitorHasBelongings } from "./belongings";

interface ArrivalFormProps {
  /** With the same key, asking again after a lost answer gives the same profile. */
  getProfile: (retryKey: string) => Promise<Profile>;
  submit: string;
  onDone: () => void;
  children: ComponentChildren;
}

function ArrivalForm({ getProfile, submit, onDone, children }: ArrivalFormProps) {
  const [retryKey] = useState(randomId);
  const [asksOwner] = useState(visitorHasBelongings);
  // On a device that already has people, a visitor's games are less likely to be the newcomer's.
  const [adopts, setAdopts] = useState(profiles.peek().length === 0);
  const { run, busy, error } = useAction();
  const arrive = async () => {
    const profile = await getProfile(retryKey);
    keepProfile(profile);
    if (asksOwner && adopts) await adoptBelongings(profile.token);
    choosePerson(profile.id);
    announce(t("page-people.playing", { Name: profile.name }));
    onDone();
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(arrive);
      }}
    >
      {children}
      {asksOwner && <Checkbox label={t("page-people.adopt")} checked={adopts} onChange={setAdopts} />}
      <Problem error={error} />
      <Button type="submit" variant="primary" aria-busy={busy}>
        {submit}
      </Button>
    </form>
  );
}

function unusedPicture(): Picture {
  return pictures.find((picture) => profiles.peek().every((other) => other.picture !== picture)) ?? "star";
}

export function NewPersonForm({ onDone }: { onDone: () => void }) {
  const [first] = useState(profiles.peek().length === 0);
  const [name, setName] = useState(first ? playerName.peek() : "");
  const [picture, setPicture] = useState(unusedPicture);
  const add = async (retryKey: string) => {
    const profile = await call("addPerson", { body: { name, picture, retry_key: retryKey } }, { token: "" });
    playerName.value = "";
    return profile;
  };
  return (
    <ArrivalForm getProfile={add} submit={t("page-people.add")} onDone={onDone}>
      <TextField label={t("page-people.name")} value={name} maxLength={longestName} autofocus onInput={setName} />
      <PicturePicker value={picture} onChange={setPicture} />
    </ArrivalForm>
  );
}

export function CodeForm({ given = "", onDone }: { given?: string; onDone: () => void }) {
  const [code, setCode] = useState(given);
  const enter = (retryKey: string) => call("useCode", { body: { code, retry_key: retryKey } }, { token: "" });
  return (
    <ArrivalForm getProfile={enter} submit={t("page-people.code.use")} onDone={onDone}>
      <TextField
        code
        label={t("page-people.code")}
        hint={given ? undefined : t("page-people.code.where")}
        value={code}
        maxLength={40}
        autofocus={!given}
        onInput={setCode}
      />
    </ArrivalForm>
  );
}
