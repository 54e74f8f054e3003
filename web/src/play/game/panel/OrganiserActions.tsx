import { LayoutGrid, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { randomId } from "../../../browser/random";
import { t } from "../../../i18n/i18n";
import { Button, LinkButton } from "../../../ui/Button";
import type { GameSession } from "../session";
import { AbortDialog } from "./confirmations";

/** For whoever set the game up for two others: call it off while it waits, and go on to the next one. */
export function OrganiserActions({ session, token }: { session: GameSession; token?: string }) {
  const { id, phase, ply } = session.game.value;
  const [asking, setAsking] = useState(false);
  const abort = () => call("command", { id, body: { id: randomId(), type: "abort", ply } }, { token });
  return (
    <div class="game-buttons">
      <LinkButton small variant="primary" icon={Plus} href="/?new=friend">
        {t("page.action.next-game")}
      </LinkButton>
      <LinkButton small icon={LayoutGrid} href="/watch">
        {t("page.action.all-games")}
      </LinkButton>
      {phase === "waiting" && (
        <Button small icon={X} onClick={() => setAsking(true)}>
          {t("page.action.abort")}
        </Button>
      )}
      {asking && <AbortDialog onConfirm={abort} onClose={() => setAsking(false)} />}
    </div>
  );
}
