import "./club.css";
import { ArrowRight, Plus, School, Timer, Trophy, Tv } from "lucide-preact";
import { call } from "../api/call";
import { transport } from "../api/transport";
import { useAction } from "../api/useAction";
import { useCall } from "../api/useCall";
import { person } from "../app/person";
import { usePlace } from "../app/place";
import { navigate, useTitle } from "../app/router";
import { t } from "../i18n/i18n";
import { LinkButton } from "../ui/Button";
import { TextField } from "../ui/Fields";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import type { Club, EventSummary } from "../wire.gen";
import { longDate } from "./event/wording";
import { once } from "./shared/commands";
import { FileButton, Form } from "./shared/fields";
import { Gate, PersonGate } from "./shared/gates";

const refreshMs = 5000;

/** /club: one's tournaments and classes. */
export function ClubScreen() {
  useTitle(t("page.nav.club"));
  const { data: club, error, reload } = useCall("myClub", {}, { refreshMs });
  return (
    <div class="page stack club club-home">
      <div class="club-head">
        <div>
          <h1>{t("page.nav.club")}</h1>
          <p class="prose muted">{t("page-club.lead")}</p>
        </div>
        <div class="row">
          <LinkButton small icon={Tv} href="/watch">
            {t("page.watch.title")}
          </LinkButton>
          <LinkButton small icon={Timer} href="/clock">
            {t("page.nav.clock")}
          </LinkButton>
        </div>
      </div>
      <Problem error={error} onRetry={reload} />
      {club && <Own club={club} />}
      <section class="card stack club-offer">
        <div class="round-head">
          <h2>
            <Trophy size={24} />
            {t("page-club.events")}
          </h2>
          <LinkButton variant="primary" icon={Plus} href="/club/new-event">
            {t("page-club.event.new")}
          </LinkButton>
        </div>
        <p class="muted">{t(transport.hasServer ? "page-club.events.text" : "page-club.events.text-alone")}</p>
        <ul class="club-cards">
          {club?.events
            .filter((event) => !isUnderWay(event))
            .map((event) => (
              <li key={event.id}>
                <Link class="card" href={`/club/event/${event.id}`}>
                  <strong>{event.name}</strong>
                  <span>
                    {describeProgress(event)} · {t("page-club.players", { Count: event.players })}
                  </span>
                  <span class="muted">{longDate(event.created)}</span>
                </Link>
              </li>
            ))}
        </ul>
      </section>
      <section class="card stack club-offer">
        <div class="round-head">
          <h2>
            <School size={24} />
            {t("page-class.classes")}
          </h2>
          <LinkButton variant="primary" icon={Plus} href="/club/new-class">
            {t("page-class.new")}
          </LinkButton>
        </div>
        <p class="muted">{t("page-class.classes.text")}</p>
        <ul class="club-cards">
          {club?.classes
            .filter(({ attends }) => !attends)
            .map(({ id, name, pupils }) => (
              <li key={id}>
                <Link class="card" href={`/club/class/${id}`}>
                  <strong>{name}</strong>
                  <span>{t("page-class.pupils", { Count: pupils })}</span>
                </Link>
              </li>
            ))}
        </ul>
      </section>
    </div>
  );
}

const isUnderWay = ({ plays, over }: EventSummary) => plays && !over;

function OwnLink(props: { href: string; name: string; what: "page-club.own.event" | "page-class.own.class" }) {
  return (
    <Link class="card club-own" href={props.href}>
      <span class="eyebrow">{t(props.what)}</span>
      <strong>{props.name}</strong>
      <span>{t(`${props.what}.text`)}</span>
      <ArrowRight size={26} />
    </Link>
  );
}

/** A pupil's class and a player's tournament come before what is for teachers and organisers. */
function Own({ club }: { club: Club }) {
  return (
    <>
      {club.events.filter(isUnderWay).map(({ id, name }) => (
        <OwnLink key={id} href={`/club/event/${id}`} name={name} what="page-club.own.event" />
      ))}
      {club.classes.map(
        ({ id, name, attends }) =>
          attends && <OwnLink key={id} href={`/club/class/${id}`} name={name} what="page-class.own.class" />,
      )}
    </>
  );
}

function describeProgress({ over, round, planned }: EventSummary): string {
  if (over) return t("page-club.event.over");
  return round === 0 ? t("page-club.event.to-come") : t("page-club.round-of", { Round: round, Rounds: planned });
}

function showEvent({ id }: { id: string }): void {
  navigate(`/club/event/${id}`, { replace: true });
}

/** /club/new-class */
export function NewClassScreen() {
  const [name, setName] = usePlace("name", "");
  const title = t("page-class.new");
  if (!person.value) return <PersonGate title={title} />;
  const create = async () => {
    const { id } = await once(["class", name], (key) => call("createClass", { body: { name, retry_key: key } }));
    navigate(`/club/class/${id}`, { replace: true });
  };
  return (
    <Gate title={title} text={t("page-class.new-text")}>
      <Form submit={t("page-club.create")} onSubmit={create}>
        <TextField required autofocus label={t("page-class.name")} value={name} maxLength={100} onInput={setName} />
      </Form>
    </Gate>
  );
}

/** /club/new-event */
export function NewEventScreen() {
  const [name, setName] = usePlace("name", "");
  const opening = useAction();
  const title = t("page-club.event.new");
  if (!person.value) return <PersonGate title={title} />;
  const create = () =>
    once(["event", name], (key) => call("createEvent", { body: { name, retry_key: key } })).then(showEvent);
  const open = (file: File) =>
    opening.run(() =>
      once([file.name, file.lastModified], (key) => call("importEvent", { body: file, retry_key: key })).then(
        showEvent,
      ),
    );
  return (
    <Gate title={title} text={t("page-club.event.new-text")}>
      <Form
        submit={t("page-club.create")}
        onSubmit={create}
        beside={
          <FileButton accept=".trf,.txt,.trfx" onFile={open}>
            {t("page-club.event.trf")}
          </FileButton>
        }
      >
        <TextField
          required
          autofocus
          label={t("page-club.event.name")}
          value={name}
          maxLength={100}
          onInput={setName}
        />
        <Problem error={opening.error} />
      </Form>
    </Gate>
  );
}
