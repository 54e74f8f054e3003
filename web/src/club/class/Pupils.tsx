import { Pencil, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { call, callAndSave } from "../../api/call";
import { transport } from "../../api/transport";
import { useAction } from "../../api/useAction";
import { keepProfile, profiles } from "../../app/person";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import { SaveButton } from "../../ui/SaveButton";
import type { Pupil } from "../../wire.gen";
import { Avatar } from "../people/Avatar";
import { Empty } from "../shared/Empty";
import { Form } from "../shared/fields";
import { fileName } from "../shared/fileName";
import { RosterForm } from "../shared/RosterForm";
import type { Taught } from "./useClass";

export function Pupils(props: Taught) {
  const { shown, change } = props;
  const [edited, setEdited] = useState<string>();
  const pupil = shown.pupils.find(({ id }) => id === edited);
  return (
    <div class="club-columns">
      <section class="stack">
        {shown.pupils.length === 0 && (
          <Empty
            icon={Users}
            title={t("page-class.pupils.none")}
            text={t(transport.hasServer ? "page-class.pupils.none.text" : "page-class.pupils.none.text-alone")}
          />
        )}
        <ul class="club-list">
          {shown.pupils.map(({ id, picture, label, namesake }) => (
            <li key={id}>
              <Avatar picture={picture} />
              <div>
                <strong>
                  <bdi>{label}</bdi>
                </strong>
                {namesake && <span class="badge">{t("page-club.namesake")}</span>}
              </div>
              <IconButton icon={Pencil} label={t("page-club.edit", { Name: label })} onClick={() => setEdited(id)} />
            </li>
          ))}
        </ul>
        <OntoThisDevice {...props} />
      </section>
      <div class="stack">
        <section class="card stack">
          <h2>{t("page-class.pupils.add")}</h2>
          <RosterForm
            label={t("page-class.pupils.names")}
            hint={t("page-class.pupils.hint")}
            known={shown.pupils.map(({ name }) => name)}
            onAdd={(players) => change({ type: "add", names: players.map(({ name }) => name) })}
          />
        </section>
        <ClassData {...props} />
      </div>
      {pupil && <PupilDialog {...props} pupil={pupil} onClose={() => setEdited(undefined)} />}
    </div>
  );
}

const isHere = (id: string) => profiles.value.some((profile) => profile.id === id);

/** For a class that shares one tablet: its pupils join the people among whom this device chooses. */
function OntoThisDevice({ shown }: Taught) {
  const { run, busy, error } = useAction();
  if (shown.pupils.length === 0) return null;
  if (shown.pupils.every(({ id }) => isHere(id))) return <p class="muted">{t("page-class.here.done")}</p>;
  const bring = async () => {
    const { cards } = await call("classCards", { id: shown.id, body: {} });
    for (const { holder, code } of cards) if (!isHere(holder)) keepProfile(await call("useCode", { body: { code } }));
    announce(t("page-class.here.done"));
  };
  return (
    <div>
      <Button small aria-busy={busy} onClick={() => run(bring)}>
        {t("page-class.here")}
      </Button>
      <p class="field-hint">{t("page-class.here.text")}</p>
      <Problem error={error} />
    </div>
  );
}

function PupilDialog({ shown, change, pupil, onClose }: Taught & { pupil: Pupil; onClose: () => void }) {
  const [name, setName] = useState(pupil.name);
  const [asking, setAsking] = useState<"delete" | "card">();
  const values = { Name: pupil.label };
  const replaceCard = async () => {
    await call("classCards", { id: shown.id, body: { replace: pupil.id } });
    navigate(`/club/class/${shown.id}/cards?only=${pupil.id}`);
  };
  if (asking) {
    return (
      <Confirmation
        title={t(`page-club.${asking}.title`, values)}
        text={t(asking === "card" ? "page-club.card.text" : "page-class.pupil.delete-text")}
        confirm={t(`page-club.${asking}.confirm`)}
        onConfirm={() => (asking === "card" ? replaceCard() : change({ type: "delete-pupil", pupil: pupil.id }))}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={pupil.label} onClose={onClose}>
      <Form
        submit={t("page-club.save")}
        onSubmit={() => change({ type: "rename-pupil", pupil: pupil.id, name }).then(onClose)}
      >
        <TextField label={t("page-people.name")} value={name} maxLength={60} onInput={setName} />
      </Form>
      <hr />
      <div class="row">
        {transport.hasServer && (
          <Button small onClick={() => setAsking("card")}>
            {t("page-club.card.lost")}
          </Button>
        )}
        <Button small variant="danger" onClick={() => setAsking("delete")}>
          {t("page-club.remove.confirm")}
        </Button>
      </div>
    </Dialog>
  );
}

function ClassData({ shown, change }: Taught) {
  const { id } = shown;
  const [open, setOpen] = useState<"rename" | "delete">();
  const [name, setName] = useState(shown.name);
  const close = () => setOpen(undefined);
  const remove = async () => {
    await call("deleteClass", { id });
    profiles.value = profiles.value.filter((profile) => shown.pupils.every((pupil) => pupil.id !== profile.id));
    navigate("/club", { replace: true });
  };
  return (
    <section class="card stack">
      <h2>{t("page-class.data")}</h2>
      <div class="row">
        <SaveButton save={() => callAndSave(fileName(shown.name, "csv"), "classCSV", { id })}>
          {t("page-class.export.csv")}
        </SaveButton>
        <SaveButton save={() => callAndSave(fileName(shown.name, "jsonl"), "exportClass", { id })}>
          {t("page-class.export.all")}
        </SaveButton>
        <Button small onClick={() => setOpen("rename")}>
          {t("page-class.rename")}
        </Button>
        <Button small variant="danger" onClick={() => setOpen("delete")}>
          {t("page-class.delete")}
        </Button>
      </div>
      {open === "rename" && (
        <Dialog title={t("page-class.rename")} onClose={close}>
          <Form submit={t("page-club.save")} onSubmit={() => change({ type: "rename", name }).then(close)}>
            <TextField label={t("page-class.name")} value={name} maxLength={100} onInput={setName} />
          </Form>
        </Dialog>
      )}
      {open === "delete" && (
        <Confirmation
          title={t("page-club.delete.title", { Name: shown.name })}
          text={t("page-class.delete-text")}
          confirm={t("page-club.delete.confirm")}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </section>
  );
}
