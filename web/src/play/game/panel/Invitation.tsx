import { useRef } from "preact/hooks";
import { sharedAddress, useInfo } from "../../../api/info";
import { t } from "../../../i18n/i18n";
import { CopyButton } from "../../../ui/Button";
import { Explanation } from "../../../ui/Explanation";
import { QRImage } from "../../../ui/QRImage";
import type { Seat } from "../seats";
import type { Table } from "../table";

interface Invitation {
  guest: "opponent" | "white" | "black";
  path: string;
}

/** The link to give out now, if any. An organiser seats White first, because the game begins when Black accepts. */
export function useInvitation(table: Table, seat: Seat | undefined): Invitation | null {
  const { id, phase } = table.game.value;
  // White's phone may go to sleep while Black is being seated.
  const whiteCame = useRef(false);
  whiteCame.current ||= table.feed.presence.value?.value.white ?? false;
  // Not while offline: the server may come back with another address to share.
  if (phase !== "waiting" || !seat?.invite || table.feed.connection.lost.value) return null;
  const path = `/game/${id}#invite=${seat.invite}`;
  if (seat.sides.length > 0) return { guest: "opponent", path };
  return whiteCame.current ? { guest: "black", path } : { guest: "white", path: `/game/${id}#seat=${seat.token}` };
}

/** Lies on the board until the opponent comes. */
export function InvitationCard({ invitation: { guest, path } }: { invitation: Invitation }) {
  const info = useInfo().data;
  if (!info) return null;
  const link = sharedAddress(info, path);
  return (
    <div class="board-cover">
      <div class="card">
        <h2 aria-live="polite">{t(`page.invite.title.${guest}`)}</h2>
        {info.origin && <QRImage text={link} label={t("page.invite.qr")} />}
        <CopyButton variant="primary" text={link}>
          {t("page.invite.copy")}
        </CopyButton>
      </div>
    </div>
  );
}

export function InvitationLink({ invitation: { guest, path } }: { invitation: Invitation }) {
  const info = useInfo().data;
  if (!info) return null;
  return (
    <Explanation explanation={{ text: t(info.origin ? `page.invite.text.${guest}` : "page.invite.local") }}>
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

/** Lets another device play this seat. */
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
