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
import type { GameSession } from "../session";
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
export function Prompts({ session }: { session: GameSession }) {
  const { must_press: presser } = session.game.value;
  const { connection, presence } = session.feed;
  const intent = session.intent.value;
  const trouble = presence.value?.value.trouble;
  return (
    <>
      {connection.lost.value && (
        <Prompt
          icon={WifiOff}
          urgent
          text={t(session.moveInFlight.value ? "page.game.offline-move" : "page.game.offline")}
        />
      )}
      {trouble && <Prompt icon={TriangleAlert} urgent text={trouble} />}
      {presser && session.holds(presser) && (
        <Button variant="primary" icon={Timer} aria-keyshortcuts="Space" onClick={() => session.pressIfDue()}>
          {t("page.action.press")}
          <kbd class="for-keyboards" aria-hidden="true">
            {t("page.key.space")}
          </kbd>
        </Button>
      )}
      {offerKinds.map(({ kind, icon }) => (
        <Offer key={kind} session={session} kind={kind} icon={icon} />
      ))}
      <Absence session={session} />
      {intent !== "move" && (
        <Prompt icon={intent === "adjust" ? Hand : Megaphone} text={t(`page.game.intent.${intent}`)}>
          <Button small onClick={() => (session.intent.value = "move")}>
            {t("page.cancel")}
          </Button>
        </Prompt>
      )}
      {session.premove.value && (
        <Prompt icon={Zap} text={t("page.game.premove.set")}>
          <Button small onClick={() => (session.premove.value = null)}>
            {t("page.cancel")}
          </Button>
        </Prompt>
      )}
    </>
  );
}

/** Tells a player that the board does not show the game as it stands. */
export function PastPrompt({ session }: { session: GameSession }) {
  if (session.game.value.phase !== "playing") return null;
  return (
    <Prompt icon={History} text={t("page.game.past")}>
      <Button small onClick={() => session.timeline.returnToPresent()}>
        {t("page.evidence.back")}
      </Button>
    </Prompt>
  );
}

const offerKinds = [
  { kind: "draw", icon: Handshake },
  { kind: "takeback", icon: Undo2 },
  { kind: "pause", icon: Pause },
  { kind: "rematch", icon: RotateCcw },
] as const;

/** An offer stands until it is answered. Only that of a rematch, which may wait long, can be withdrawn. */
function Offer({
  session,
  kind,
  icon,
}: {
  session: GameSession;
  kind: (typeof offerKinds)[number]["kind"];
  icon: LucideIcon;
}) {
  const game = session.game.value;
  const maker = game[`${kind}_offer`];
  if (!maker) return null;
  const side = opposite(maker);
  const asked = kind === "pause" && game.paused ? "resume" : kind;
  const text = t(`page.offer.${asked}.${session.ownSide.value === maker ? "yours" : maker}`);
  if (!session.holds(side)) {
    return (
      <Prompt icon={icon} text={text}>
        {kind === "rematch" && session.holds(maker) && (
          <Button small onClick={() => session.act("decline-rematch", { side: maker })}>
            {t("page.offer.withdraw")}
          </Button>
        )}
      </Prompt>
    );
  }
  return (
    <Prompt icon={icon} text={text} urgent>
      <Button small variant="primary" onClick={() => session.act(`accept-${kind}`, { side })}>
        {t("page.offer.accept")}
      </Button>
      <Button small onClick={() => session.act(`decline-${kind}`, { side })}>
        {t("page.offer.decline")}
      </Button>
    </Prompt>
  );
}

function Absence({ session }: { session: GameSession }) {
  const presence = session.feed.presence.value;
  const wait = presence?.value.claim_absence_ms;
  const awaited = presence?.value.awaited;
  const waiting = wait !== undefined && awaited !== undefined && session.ownSide.value === opposite(awaited);
  const { paused } = session.game.value;
  const now = useNow(waiting, 1000);
  if (!waiting || !presence) return null;
  const seconds = Math.ceil((wait - (now - presence.at)) / 1000);
  const patience = t(paused ? "page.game.absent-pause" : "page.game.absent-wait", { Seconds: seconds });
  if (seconds > 0) return <Prompt icon={UserX} text={patience} />;
  return (
    <Prompt icon={UserX} urgent text={t("page.game.absent")}>
      {paused && (
        <Button small onClick={() => session.act("resume")}>
          {t("page.action.resume-alone")}
        </Button>
      )}
      <Button small onClick={() => session.act("claim-absence")}>
        {t("page.action.claim-absence")}
      </Button>
    </Prompt>
  );
}
