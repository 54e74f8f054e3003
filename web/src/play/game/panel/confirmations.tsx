import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import { Confirmation } from "../../../ui/Confirmation";
import { Dialog } from "../../../ui/Dialog";
import type { GameSession } from "../session";

interface ConfirmationProps {
  session: GameSession;
  onClose: () => void;
}

export function AbortDialog(props: { onConfirm: () => unknown; onClose: () => void }) {
  return (
    <Confirmation
      title={t("page.abort.title")}
      text={t("page.abort.text")}
      confirm={t("page.abort.confirm")}
      cancel={t("page.abort.keep")}
      {...props}
    />
  );
}

export function ResignDialog({ session, onClose }: ConfirmationProps) {
  return (
    <Dialog title={t("page.resign.title")} onClose={onClose}>
      <p class="prose">{t("page.resign.text")}</p>
      <div class="dialog-actions resign-choices" onClick={onClose}>
        <Button autofocus>{t("page.resign.keep-playing")}</Button>
        {session.actors("resign").map((side) => (
          <Button key={side} variant="danger" onClick={() => session.act("resign", { side })}>
            {t(session.ownSide.value ? "page.action.resign" : `page.resign.${side}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The two ways to a draw: an offer, which cannot be withdrawn, and a claim, which the arbiter judges. */
export function DrawDialog({ session, onClose }: ConfirmationProps) {
  const offerers = session.actors("offer-draw");
  const { settings, ply } = session.game.value;
  const closing = (action: () => unknown) => () => {
    action();
    onClose();
  };
  return (
    <Dialog title={t("page.draw.title")} onClose={onClose}>
      <p class="prose">{t("page.draw.offer-text")}</p>
      {offerers.length === 0 && ply < 2 && <p class="muted">{t("page.draw.too-early")}</p>}
      <div class="row">
        {offerers.map((side) => (
          <Button key={side} variant="primary" autofocus onClick={closing(() => session.act("offer-draw", { side }))}>
            {t(session.ownSide.value ? "page.draw.offer" : `page.draw.offer.${side}`)}
          </Button>
        ))}
      </div>
      {!settings.automatic_draws && (
        <>
          <hr />
          <p class="prose">{t("page.claim.text")}</p>
          {settings.penalises_illegal && <p class="muted">{t("page.claim.risk")}</p>}
          <div class="row">
            <Button
              disabled={!session.onMove.value}
              onClick={closing(() => session.act("claim-draw", { side: session.game.value.turn }))}
            >
              {t("page.claim.now")}
            </Button>
            <Button disabled={!session.onMove.value} onClick={closing(() => (session.intent.value = "declare"))}>
              {t("page.claim.declare")}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
