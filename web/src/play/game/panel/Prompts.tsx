import {
  Hand,
  Handshake,
  History,
  Megaphone,
  Pause,
  RotateCcw,
  Timer,
  TriangleAlert,
  Undo2,
  UserX,
  WifiOff,
  Zap,
  type LucideIcon,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { opposite } from "../../../board/position";
import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import type { Table } from "../table";
import { useNow } from "../../../browser/useNow";

function Prompt({
  icon: Icon,
  text,
  urgent,
  children,
}: {
  icon: LucideIcon;
  text: string;
  urgent?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class="prompt" data-urgent={urgent}>
      <p>
        <Icon size={18} />
        {text}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

/** All that is waiting for someone: offers, the clock, the network, a gesture under way. */
export function Prompts({ table }: { table: Table }) {
  const { must_press: presser, phase } = table.game.value;
  const { connection, presence } = table.feed;
  const intent = table.intent.value;
  const trouble = presence.value?.value.trouble;
  return (
    <>
      {connection.lost.value && (
        <Prompt
          icon={WifiOff}
          urgent
          text={t(table.moveInFlight.value ? "page.game.offline-move" : "page.game.offline")}
        />
      )}
      {trouble && <Prompt icon={TriangleAlert} urgent text={trouble} />}
      {presser && table.holds(presser) && (
        <Button variant="primary" icon={Timer} onClick={() => table.act("press", { side: presser })}>
          {t("page.action.press")}
        </Button>
      )}
      {offerKinds.map(({ kind, icon }) => (
        <Offer key={kind} table={table} kind={kind} icon={icon} />
      ))}
      <Absence table={table} />
      {intent !== "move" && (
        <Prompt icon={intent === "adjust" ? Hand : Megaphone} text={t(`page.game.intent.${intent}`)}>
          <Button small onClick={() => (table.intent.value = "move")}>
            {t("page.cancel")}
          </Button>
        </Prompt>
      )}
      {table.premove.value && (
        <Prompt icon={Zap} text={t("page.game.premove.set")}>
          <Button small onClick={() => (table.premove.value = null)}>
            {t("page.cancel")}
          </Button>
        </Prompt>
      )}
      {phase === "playing" && !table.timeline.atPresent.value && (
        <Prompt icon={History} text={t("page.game.past")}>
          <Button small onClick={() => table.timeline.returnToPresent()}>
            {t("page.evidence.back")}
          </Button>
        </Prompt>
      )}
    </>
  );
}

const offerKinds = [
  { kind: "draw", icon: Handshake },
  { kind: "takeback", icon: Undo2 },
  { kind: "pause", icon: Pause },
  { kind: "rematch", icon: RotateCcw },
] as const;

/** An offer stands until it is answered: its maker has no button to withdraw it. */
function Offer({ table, kind, icon }: { table: Table; kind: (typeof offerKinds)[number]["kind"]; icon: LucideIcon }) {
  const game = table.game.value;
  const maker = game[`${kind}_offer`];
  if (!maker) return null;
  const side = opposite(maker);
  const asked = kind === "pause" && game.paused ? "resume" : kind;
  const text = t(`page.offer.${asked}.${table.ownSide.value === maker ? "yours" : maker}`);
  if (!table.holds(side)) return <Prompt icon={icon} text={text} />;
  return (
    <Prompt icon={icon} text={text} urgent>
      <Button small variant="primary" onClick={() => table.act(`accept-${kind}`, { side })}>
        {t("page.offer.accept")}
      </Button>
      <Button small onClick={() => table.act(`decline-${kind}`, { side })}>
        {t("page.offer.decline")}
      </Button>
    </Prompt>
  );
}

function Absence({ table }: { table: Table }) {
  const presence = table.feed.presence.value;
  const wait = presence?.value.claim_absence_ms;
  const waiting = wait !== undefined && table.inPlay.value && !table.onMove.value;
  const now = useNow(waiting, 1000);
  if (!waiting || !presence) return null;
  const seconds = Math.ceil((wait - (now - presence.at)) / 1000);
  if (seconds > 0) return <Prompt icon={UserX} text={t("page.game.absent-wait", { Seconds: seconds })} />;
  return (
    <Prompt icon={UserX} urgent text={t("page.game.absent")}>
      <Button small onClick={() => table.act("claim-absence")}>
        {t("page.action.claim-absence")}
      </Button>
    </Prompt>
  );
}
