import "../club.css";
import "./class.css";
import { KeyRound, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { transport } from "../../api/transport";
import { useCall } from "../../api/useCall";
import { useTitle } from "../../app/router";
import { t } from "../../i18n/i18n";
import { LinkButton } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Problem } from "../../ui/Problem";
import { Failure, Loading, MessageScreen, NotFound } from "../../ui/States";
import { AboutCards, Cards } from "../print/Cards";
import { Printable } from "../print/Printable";
import { Empty } from "../shared/Empty";
import { ProjectorLink } from "../shared/Projection";
import { CardGate, secretOf } from "../shared/gates";
import { tabOf, Tabs } from "../shared/Tabs";
import { TakeOver } from "../shared/TakeOver";
import { Games } from "./Games";
import { Grid } from "./Grid";
import { OwnWork } from "./OwnWork";
import { Pupils } from "./Pupils";
import { useClass, type Taught } from "./useClass";

/** /club/class/ID: the teacher's grid, or a pupil's own work. */
export function ClassScreen({ id }: { id: string }) {
  const card = secretOf("card");
  return card ? <CardGate code={card} /> : <Room id={id} />;
}

function Room({ id }: { id: string }) {
  const { shown, error, reload, change } = useClass(id);
  if (error?.reason === "not-found") return <NotFound text={error.message} />;
  if (error?.reason === "forbidden") {
    return (
      <MessageScreen icon={KeyRound} title={t("page-class.private")} text={error.message}>
        {transport.hasServer && <LinkButton href="/code">{t("page-people.have-code")}</LinkButton>}
      </MessageScreen>
    );
  }
  if (!shown) return error ? <Failure text={error.message} onRetry={reload} /> : <Loading />;
  const me = shown.teaches ? undefined : shown.pupils[0];
  return (
    <div class="page stack club">
      <Head shown={shown} />
      <div class="club-float">
        <Problem error={error} />
      </div>
      {shown.teaches && <Desk shown={shown} change={change} />}
      {me && <OwnWork work={shown.work} me={me} />}
      {shown.can_take_over && !me && (
        <>
          <Empty icon={KeyRound} title={t("page-class.private")} text={t("page-class.private.text")} />
          <TakeOver text={t("page-class.take-over")} onTake={() => change({ type: "take-over" })} />
        </>
      )}
    </div>
  );
}

function Head({ shown }: Pick<Taught, "shown">) {
  useTitle(shown.name);
  return (
    <div class="club-head">
      <div>
        <Link class="eyebrow" href="/club">
          {t("page.nav.club")}
        </Link>
        <h1>{shown.name}</h1>
        {shown.teaches && <p class="muted">{t("page-class.pupils", { Count: shown.pupils.length })}</p>}
      </div>
      {shown.teaches && shown.pupils.length > 0 && transport.hasServer && (
        <div class="row">
          <ProjectorLink path={`/club/class/${shown.id}`} />
          <LinkButton small icon={Printer} href={`/club/class/${shown.id}/cards`}>
            {t("page-class.cards.print")}
          </LinkButton>
        </div>
      )}
    </div>
  );
}

function Desk(props: Taught) {
  const tabs = transport.hasServer ? (["pupils", "work", "games"] as const) : (["pupils", "work"] as const);
  const [usual] = useState<"work" | "pupils">(props.shown.pupils.length > 0 ? "work" : "pupils");
  const tab = tabOf(tabs, usual);
  return (
    <>
      <Tabs label={props.shown.name} tabs={tabs.map((name) => [name, t(`page-class.tab.${name}`)])} current={tab} />
      {tab === "pupils" && <Pupils {...props} />}
      {tab === "work" && <Grid {...props} />}
      {tab === "games" && <Games {...props} />}
    </>
  );
}

/** /club/class/ID/cards */
export function ClassCards({ id }: { id: string }) {
  const name = useCall("class", { id }).data?.name ?? "";
  const cards = useCall("classCards", { id, body: {} });
  const path = `/club/class/${id}`;
  return (
    <Printable
      title={`${t("page-class.cards")} · ${name}`}
      remarks={<AboutCards />}
      back={{ href: path, label: t("page-class.back") }}
    >
      <Cards cards={cards} group={name} path={path} />
    </Printable>
  );
}
