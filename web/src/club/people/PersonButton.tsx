import { ArrowRight, KeyRound, Plus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { transport } from "../../api/transport";
import { useCall } from "../../api/useCall";
import { choosePerson, keepProfile, lostName, person, profiles } from "../../app/person";
import { t } from "../../i18n/i18n";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import type { Profile } from "../../wire.gen";
import { Avatar } from "./Avatar";
import { CodeForm, NewPersonForm } from "./forms";

/** Shows who is playing, and opens the choice of someone else. */
export function PersonButton() {
  const [open, setOpen] = useState(false);
  const playing = person.value;
  const token = playing?.token;
  // They may have changed their name or picture on another device.
  const latest = useCall("me", token ? {} : null, { token }).data;
  useEffect(() => {
    if (latest && token) keepProfile({ ...latest, token });
  }, [latest, token]);
  return (
    <>
      <button
        type="button"
        class="button button-quiet person-button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Avatar picture={playing?.picture} />
        {playing && <span class="visually-hidden">{t("page-people.who")}</span>}
        <bdi>{playing?.name ?? t("page-people.who")}</bdi>
      </button>
      {open && <WhoDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says why someone has vanished from this device. */
export function LostPerson() {
  if (!lostName.value) return null;
  return (
    <Banner text={t("page-people.lost", { Name: lostName.value })} onDismiss={() => (lostName.value = undefined)} />
  );
}

/** The people of the device, or else the form for the first. A child finds their picture with no other to mistake for it. */
function WhoDialog({ onClose }: { onClose: () => void }) {
  const [known] = useState(profiles.peek());
  const [form, setForm] = useState<"new" | "code" | null>(null);
  if (form) {
    return (
      <Dialog key={form} title={t(form === "new" ? "page-people.new" : "page-people.have-code")} onClose={onClose}>
        {form === "new" ? <NewPersonForm onDone={onClose} /> : <CodeForm onDone={onClose} />}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("page-people.who")} onClose={onClose}>
      {known.length === 0 ? (
        <>
          <p class="muted">{t("page-people.pitch")}</p>
          <NewPersonForm onDone={onClose} />
        </>
      ) : (
        <ul class="people">
          {[...known, undefined].map((profile) => (
            <Choice key={profile?.id} profile={profile} onChosen={onClose} />
          ))}
          <li>
            <button type="button" class="people-new" onClick={() => setForm("new")}>
              <span class="avatar">
                <Plus />
              </span>
              {t("page-people.new")}
            </button>
          </li>
        </ul>
      )}
      {known.length > 0 && person.value && (
        <Link class="button button-plain" href="/me" onClick={onClose}>
          {t("page-people.my-page")}
          <ArrowRight size={18} />
        </Link>
      )}
      {transport.hasServer && (
        <Button variant="quiet" icon={KeyRound} onClick={() => setForm("code")}>
          {t("page-people.have-code")}
        </Button>
      )}
    </Dialog>
  );
}

function Choice({ profile, onChosen }: { profile?: Profile; onChosen: () => void }) {
  const current = profile?.id === person.value?.id;
  const choose = () => {
    choosePerson(profile?.id);
    onChosen();
  };
  return (
    <li>
      <button type="button" aria-pressed={current} autofocus={current} onClick={choose}>
        <Avatar picture={profile?.picture} />
        <bdi>{profile?.name ?? t("page-people.visitor")}</bdi>
      </button>
    </li>
  );
}
