import {
  ChartSpline,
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
import { navigate } from "../../../app/router";
import { opposite } from "../../../board/position";
import { t, type Key } from "../../../i18n/i18n";
import { Button, LinkButton } from "../../../ui/Button";
import type { CommandType } from "../../../wire.gen";
import { keepSeat } from "../seats";
import type { Table } from "../table";
import { DrawDialog, ResignDialog } from "./confirmations";
import { PgnLink } from "./OptionsDialog";

/** What a player can do besides moving. The server says which of it is allowed now. */
export function Actions({ table }: { table: Table }) {
  if (table.game.value.phase === "over") return <AfterGame table={table} />;
  return table.feed.sides.value.length > 0 ? <DuringGame table={table} /> : null;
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

function DuringGame({ table }: { table: Table }) {
  const [dialog, setDialog] = useState<"resign" | "draw" | null>(null);
  const { settings, clocks, phase } = table.game.value;
  const close = () => setDialog(null);
  const command = (type: CommandType) => ({ enabled: table.can(type), onClick: () => table.act(type) });
  const adjusting = table.intent.value === "adjust";
  if (phase === "waiting") {
    return (
      <div class="game-buttons">
        <Button small icon={X} onClick={() => table.act("abort")}>
          {t("page.action.abort")}
        </Button>
      </div>
    );
  }
  return (
    <div class="actions" role="group" aria-label={t("page.action.group")}>
      {settings.hints && (
        <Action
          icon={Lightbulb}
          label="page.action.hint"
          enabled={table.onMove.value}
          onClick={() => void table.askHint()}
        />
      )}
      {settings.touch_move && (
        <Action
          icon={Hand}
          label="page.action.adjust"
          title="page.action.adjust-title"
          enabled={table.onMove.value}
          pressed={adjusting}
          onClick={() => (table.intent.value = adjusting ? "move" : "adjust")}
        />
      )}
      {settings.takebacks && (
        <Action
          icon={Undo2}
          label="page.action.takeback"
          title="page.action.takeback-title"
          enabled={table.can("offer-takeback")}
          onClick={() => table.takeBack()}
        />
      )}
      <Action
        icon={Handshake}
        label="page.action.draw"
        enabled={table.can("offer-draw") || table.can("claim-draw")}
        onClick={() => setDialog("draw")}
      />
      {clocks && <Action icon={Pause} label="page.action.pause" {...command("offer-pause")} />}
      {table.can("abort") ? (
        <Action icon={X} label="page.action.abort" {...command("abort")} />
      ) : (
        <Action
          icon={Flag}
          label="page.action.resign"
          enabled={table.can("resign")}
          onClick={() => setDialog("resign")}
        />
      )}
      {dialog === "resign" && <ResignDialog table={table} onClose={close} />}
      {dialog === "draw" && <DrawDialog table={table} onClose={close} />}
    </div>
  );
}

function AfterGame({ table }: { table: Table }) {
  const { id, ply } = table.game.value;
  const rematch = useRematch(table);
  return (
    <div class="game-buttons">
      {rematch && (
        <LinkButton small variant="primary" icon={RotateCcw} href={rematch}>
          {t("page.action.to-rematch")}
        </LinkButton>
      )}
      {table.can("offer-rematch") && (
        <Button small variant="primary" icon={RotateCcw} onClick={() => table.act("offer-rematch")}>
          {t("page.action.rematch")}
        </Button>
      )}
      {ply > 0 && (
        <LinkButton small icon={ChartSpline} href={`/review/${id}`}>
          {t("page.action.review")}
        </LinkButton>
      )}
      {table.can("offer-takeback") && (
        <Button small icon={Undo2} onClick={() => table.takeBack()}>
          {t("page.action.takeback")}
        </Button>
      )}
      {ply > 0 && <PgnLink id={id} />}
      <LinkButton small icon={Plus} href="/?new">
        {t("page.new.title")}
      </LinkButton>
    </div>
  );
}

/** Keeps the seat in a rematch and gives its address. Players who see it agreed are taken there. */
function useRematch(table: Table): string | null {
  const { rematch } = table.game.value;
  const { token, sides } = table.feed;
  const [knownOnArrival] = useState(rematch);
  const [seatAddress, setSeatAddress] = useState<string>();
  useEffect(() => {
    if (!rematch || !token) return;
    const kept = keepSeat(rematch, { token, sides: sides.peek().map(opposite) });
    if (knownOnArrival) setSeatAddress(kept);
    else navigate(kept);
  }, [rematch, token, sides, knownOnArrival]);
  return rematch && (seatAddress ?? `/game/${rematch}`);
}
