import "../club.css";
import "./event.css";
import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import { person } from "../../app/person";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Form } from "../shared/fields";
import { CardGate, dropSecret, Gate, PersonGate, secretOf } from "../shared/gates";
import { ProjectorLink } from "../shared/Projection";
import { ShareDialog } from "../shared/ShareDialog";
import { tabOf, Tabs } from "../shared/Tabs";
import { TakeOver } from "../shared/TakeOver";
import { Documents } from "./Documents";
import { MyBoard } from "./MyBoard";
import { Players } from "./Players";
import { Rounds } from "./Rounds";
import { Settings } from "./Settings";
import { Standings } from "./Standings";
import { WithEvent, type Followed } from "./useEvent";
import { useResults } from "./useResults";
import { describePlan } from "./wording";

/** /club/event/ID: the arbiter's desk, and for anyone else their board, the pairings and the standings. */
export function EventScreen({ id }: { id: string }) {
  const card = secretOf("card");
  const invitation = secretOf("invite");
  if (card) return <CardGate code={card} />;
  return (
    <WithEvent id={id}>
      {(followed) => (invitation ? <Invitation {...followed} invitation={invitation} /> : <Hall {...followed} />)}
    </WithEvent>
  );
}

function Invitation({ event, change, invitation }: Followed & { invitation: string }) {
  const title = t("page-club.arbiters.join-title", { Name: event.settings.name });
  if (!person.value) return <PersonGate title={title} />;
  return (
    <Gate title={title} text={t("page-club.arbiters.join-text", { Name: person.value.name })}>
      <Form
        submit={t("page-club.arbiters.join")}
        onSubmit={() => change({ type: "join", invitation }).then(dropSecret)}
      />
    </Gate>
  );
}

const arbitersTabs = ["players", "rounds", "standings", "documents", "settings"] as const;
const othersTabs = ["rounds", "standings"] as const;

function Hall(followed: Followed) {
  const { event, trouble, change } = followed;
  const { desk } = event;
  useTitle(event.settings.name);
  const [sharing, setSharing] = useState(false);
  const results = useResults(followed);
  const [usual] = useState<(typeof arbitersTabs)[number]>(
    event.over ? "standings" : desk && event.rounds.length === 0 ? "players" : "rounds",
  );
  const tabs = desk ? arbitersTabs : othersTabs;
  const tab = tabOf(tabs, usual);
  const path = `/club/event/${event.id}`;
  return (
    <div class="page stack club" data-at-desk={desk && ""}>
      <div class="club-head">
        <div>
          <Link class="eyebrow" href="/club">
            {t("page.nav.club")}
          </Link>
          <h1>{event.settings.name}</h1>
          <p class="muted">{describePlan(event)}</p>
        </div>
        {desk && (
          <div class="row">
            <ProjectorLink path={path} />
            {transport.hasServer && (
              <Button small icon={QrCode} onClick={() => setSharing(true)}>
                {t("page-club.share")}
              </Button>
            )}
          </div>
        )}
      </div>
      {trouble && results.waiting > 0 ? (
        <p class="club-float club-notes" role="alert">
          {t("page-club.unsent", { Count: results.waiting })}
        </p>
      ) : (
        <div class="club-float">
          <Problem error={results.refusal ?? trouble} />
        </div>
      )}
      {(!desk || event.me) && <MyBoard event={event} />}
      <Tabs label={event.settings.name} tabs={tabs.map((name) => [name, t(`page-club.tab.${name}`)])} current={tab} />
      {tab === "players" && desk && <Players {...followed} />}
      {tab === "rounds" && <Rounds {...followed} results={results} />}
      {tab === "standings" && <Standings event={event} />}
      {tab === "documents" && <Documents event={event} />}
      {tab === "settings" && desk && <Settings {...followed} desk={desk} />}
      {event.can_take_over && (!desk || tab === "settings") && (
        <TakeOver text={t("page-club.take-over.event")} onTake={() => change({ type: "take-over" })} />
      )}
      {sharing && (
        <ShareDialog
          title={t("page-club.share")}
          text={t("page-club.share.text")}
          path={path}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
