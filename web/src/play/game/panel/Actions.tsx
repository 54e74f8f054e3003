import {
  ChartSpline,
  History,
  Flag,
  Hand,
  Handshake,
  Lightbulb,
  Pause,
  Plus,
  RotateCcw,
  Undo2,
  X,
  type LucideIcon,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { address, navigate } from "../../../app/router";
import { t, type Key } from "../../../i18n/i18n";
import { Button, LinkButton } from "../../../ui/Button";
import type { CommandType } from "../../../wire.gen";
import { followRematches } from "../seats";
import type { GameSession } from "../session";
import { AbortDialog, DrawDialog, ResignDialog } from "./confirmations";
import { PgnLink } from "./OptionsDialog";

/** What a player can do besides moving. The server says which of it is allowed now. */
export function Actions({ session }: { session: GameSession }) {
  if (session.game.value.phase === "over") return <AfterGame session={session} />;
  return session.feed.sides.value.length > 0 ? <DuringGame session={session} /> : null;
}

interface ActionProps {
  icon: LucideIcon;
  label: Key;
  /** The full name, where the label is cut short. */
  title?: Key;
  enabled: boolean;
  pressed?: boolean;
  onClick: () => void;
}

// aria-disabled, as a disabled button would drop the keyboard's focus each time that it is used.
function Action({ icon: Icon, label, title, enabled, pressed, onClick }: ActionProps) {
  return (
    <button
      type="button"
      class="action"
      title={title && t(title)}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      onClick={() => enabled && onClick()}
    >
      <Icon size={19} />
      {t(label)}
    </button>
  );
}

function DuringGame({ session }: { session: GameSession }) {
  const [dialog, setDialog] = useState<"abort" | "resign" | "draw" | null>(null);
  const { settings, clocks, phase } = session.game.value;
  const close = () => setDialog(null);
  const command = (type: CommandType) => ({ enabled: session.can(type), onClick: () => session.act(type) });
  const adjusting = session.intent.value === "adjust";
  const abortDialog = dialog === "abort" && <AbortDialog onConfirm={() => session.act("abort")} onClose={close} />;
  if (phase === "waiting") {
    return (
      <div class="game-buttons">
        <Button small icon={X} onClick={() => setDialog("abort")}>
          {t("page.action.abort")}
        </Button>
        {abortDialog}
      </div>
    );
  }
  return (
    <div class="actions" role="group" aria-label={t("page.action.group")}>
      {settings.hints && (
        <Action
          icon={Lightbulb}
          label="page.action.hint"
          enabled={session.onMove.value}
          onClick={() => void session.askHint()}
        />
      )}
      {settings.touch_move && (
        <Action
          icon={Hand}
          label="page.action.adjust"
          title="page.action.adjust-title"
          enabled={session.onMove.value}
          pressed={adjusting}
          onClick={() => (session.intent.value = adjusting ? "move" : "adjust")}
        />
      )}
      {settings.takebacks && (
        <Action
          icon={Undo2}
          label="page.action.takeback"
          title="page.action.takeback-title"
          enabled={session.can("offer-takeback")}
          onClick={() => session.takeBack()}
        />
      )}
      <Action
        icon={Handshake}
        label="page.action.draw"
        enabled={session.can("offer-draw") || session.can("claim-draw")}
        onClick={() => setDialog("draw")}
      />
      {clocks && <Action icon={Pause} label="page.action.pause" {...command("offer-pause")} />}
      {session.can("abort") ? (
        <Action icon={X} label="page.action.abort" enabled onClick={() => setDialog("abort")} />
      ) : (
        <Action
          icon={Flag}
          label="page.action.resign"
          enabled={session.can("resign")}
          onClick={() => setDialog("resign")}
        />
      )}
      {abortDialog}
      {dialog === "resign" && <ResignDialog session={session} onClose={close} />}
      {dialog === "draw" && <DrawDialog session={session} onClose={close} />}
    </div>
  );
}

function AfterGame({ session }: { session: GameSession }) {
  const { id, ply, result } = session.game.value;
  const rematch = useRematch(session);
  return (
    <div class="game-buttons">
      {rematch && (
        <LinkButton small variant="primary" icon={RotateCcw} href={rematch}>
          {t("page.action.to-rematch")}
        </LinkButton>
      )}
      {session.can("offer-rematch") && (
        <Button small variant="primary" icon={RotateCcw} onClick={() => session.act("offer-rematch")}>
          {t("page.action.rematch")}
        </Button>
      )}
      {ply > 0 && (
        <LinkButton small icon={ChartSpline} href={`/review/${id}`}>
          {t("page.action.review")}
        </LinkButton>
      )}
      {ply > 1 && session.feed.sides.value.length > 0 && (
        <LinkButton small icon={History} href={`/learn/mistakes/${id}${address.value.search}`}>
          {t("page-puzzles.mistakes")}
        </LinkButton>
      )}
      {session.can("offer-takeback") && (
        <Button small icon={Undo2} onClick={() => session.takeBack()}>
          {t("page.action.takeback")}
        </Button>
      )}
      {(ply > 0 || result !== "*") && (
        <span class="game-pgn">
          <PgnLink id={id} />
        </span>
      )}
      <LinkButton small icon={Plus} href="/?new">
        {t("page.new.title")}
      </LinkButton>
    </div>
  );
}

/** Keeps the seat in a rematch and gives its address. Players who see it agreed are taken there. */
function useRematch(session: GameSession): string | null {
  const { id, rematch } = session.game.value;
  const seated = session.feed.sides.value.length > 0;
  const [knownOnArrival] = useState(rematch);
  const there = rematch && `/game/${rematch}${address.peek().search}`;
  useEffect(() => {
    followRematches([{ id, rematch }]);
    if (there && seated && !knownOnArrival) navigate(there);
  }, [id, rematch, there, seated, knownOnArrival]);
  return there;
}
