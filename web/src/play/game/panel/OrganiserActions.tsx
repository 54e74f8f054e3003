import { LayoutGrid, Plus, X } from "lucide-preact";
import { call } from "../../../api/call";
import { randomId } from "../../../browser/random";
import { t } from "../../../i18n/i18n";
import { Button, LinkButton } from "../../../ui/Button";
import type { Command } from "../../../wire.gen";
import type { Seat } from "../seats";
import type { Table } from "../table";

/** For whoever set the game up for two others: call it off while it waits, then go on to the next one. */
export function OrganiserActions({ table, seat }: { table: Table; seat: Seat }) {
  const { id, phase } = table.game.value;
  const abort = async () => {
    const body: Command = { id: randomId(), type: "abort" };
    await call("command", { id, body }, { token: seat.token });
  };
  if (phase === "over") return null;
  return (
    <div class="game-buttons">
      {phase === "waiting" ? (
        <Button small icon={X} onClick={() => void table.ask(abort)}>
          {t("page.action.abort")}
        </Button>
      ) : (
        <LinkButton small variant="primary" icon={Plus} href="/?new=friend">
          {t("page.action.next-game")}
        </LinkButton>
      )}
      <LinkButton small icon={LayoutGrid} href="/watch">
        {t("page.action.all-games")}
      </LinkButton>
    </div>
  );
}
