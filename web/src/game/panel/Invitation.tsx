import { sharedAddress, useInfo } from "../../api/info";
import { t } from "../../i18n/i18n";
import { CopyButton } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import { QRImage } from "../../ui/QRImage";

/** Lies on the board until the opponent comes. */
export function InvitationCard({ path }: { path: string }) {
  const info = useInfo().data;
  if (!info) return null;
  const link = sharedAddress(info, path);
  return (
    <div class="board-cover">
      <div class="card">
        <h2>{t("page.invite.title")}</h2>
        {info.origin && <QRImage text={link} label={t("page.invite.qr")} />}
        <CopyButton variant="primary" text={link}>
          {t("page.invite.copy")}
        </CopyButton>
      </div>
    </div>
  );
}

export function InvitationLink({ path }: { path: string }) {
  const info = useInfo().data;
  if (!info) return null;
  return (
    <Explanation explanation={{ text: t(info.origin ? "page.invite.text" : "page.invite.local") }}>
      <input
        class="input input-code"
        readOnly
        aria-label={t("page.invite.link")}
        value={sharedAddress(info, path)}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Explanation>
  );
}

/** Lets another device play this seat: a player's own phone, or that of the player for whom an organiser set the game up. */
export function HandOver({ link }: { link: string }) {
  return (
    <details class="disclosure">
      <summary>{t("page.invite.hand-over")}</summary>
      <div class="qr-with-text">
        <QRImage text={link} label={t("page.invite.hand-over-qr")} />
        <div class="stack">
          <p class="muted">{t("page.invite.hand-over-text")}</p>
          <CopyButton small text={link}>
            {t("page.invite.copy")}
          </CopyButton>
        </div>
      </div>
    </details>
  );
}
