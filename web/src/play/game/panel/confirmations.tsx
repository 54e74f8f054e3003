import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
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

/** The two ways to a draw: an offer, which cannot be withdrawn, and a claim, which the arbiter judges. */
export function DrawDialog({ table, onClose }: ConfirmationProps) {
  const { settings } = table.game.value;
  const closing = (action: () => unknown) => () => {
    action();
    onClose();
  };
  return (
    <Dialog title={t("page.draw.title")} onClose={onClose}>
      <p class="prose">{t("page.draw.offer-text")}</p>
      <div class="row">
        <Button
          variant="primary"
          autofocus
          disabled={!table.can("offer-draw")}
          onClick={closing(() => table.act("offer-draw"))}
        >
          {t("page.draw.offer")}
        </Button>
      </div>
      {!settings.automatic_draws && (
        <>
          <hr />
          <p class="prose">{t("page.claim.text")}</p>
          {settings.penalises_illegal && <p class="muted">{t("page.claim.risk")}</p>}
          <div class="row">
            <Button
              disabled={!table.onMove.value}
              onClick={closing(() => table.actHere("claim-draw", { side: table.game.value.turn }))}
            >
              {t("page.claim.now")}
            </Button>
            <Button disabled={!table.onMove.value} onClick={closing(() => (table.intent.value = "declare"))}>
              {t("page.claim.declare")}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
