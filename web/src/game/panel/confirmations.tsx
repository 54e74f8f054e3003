import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Table } from "../table";

interface ConfirmationProps {
  table: Table;
  onClose: () => void;
}

export function ResignDialog({ table, onClose }: ConfirmationProps) {
  return (
    <Dialog title={t("page.resign.title")} onClose={onClose}>
      <p class="prose">{t("page.resign.text")}</p>
      <div class="dialog-actions" onClick={onClose}>
        <Button autofocus>{t("page.resign.keep-playing")}</Button>
        {table.actors("resign").map((side) => (
          <Button key={side} variant="danger" onClick={() => table.act("resign", { side })}>
            {t(table.ownSide.value ? "page.action.resign" : `page.resign.${side}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** A claim at the player's own risk, where the rules penalise a wrong one. */
export function ClaimDialog({ table, onClose }: ConfirmationProps) {
  return (
    <Dialog title={t("page.claim.title")} onClose={onClose}>
      <p class="prose">{t("page.claim.text")}</p>
      <p class="muted">{t("page.claim.risk")}</p>
      <div class="dialog-actions" onClick={onClose}>
        <Button onClick={() => (table.intent.value = "declare")}>{t("page.claim.declare")}</Button>
        <Button variant="primary" onClick={() => table.actHere("claim-draw")}>
          {t("page.claim.now")}
        </Button>
      </div>
    </Dialog>
  );
}
