import { sharedAddress, useInfo } from "../../../api/info";
import { useCall } from "../../../api/useCall";
import { OnlyOnThisComputer } from "../../../app/host/OnlyOnThisComputer";
import { t } from "../../../i18n/i18n";
import { CopyButton } from "../../../ui/Button";
import { Explanation } from "../../../ui/Explanation";
import { Problem } from "../../../ui/Problem";
import { QRImage } from "../../../ui/QRImage";
import type { Side } from "../../../wire.gen";
import { isKeptForWhite, type Seat } from "../seats";
import type { GameSession } from "../session";

interface Invitation {
  side: Side;
  link: string;
  /** Whom it is for: "White: Inès", or "Invite your opponent". */
  title: string;
}

/** The links to give out, one for each free seat, and a card and a panel that show them. */
export function useInvitations(session: GameSession, seat: Seat | undefined) {
  const { id, phase, players } = session.game.value;
  const { token, sides, organiser, connection } = session.feed;
  // Not while offline: the server may come back with another address to share.
  const waiting = phase === "waiting" && !connection.lost.value;
  const seated = sides.value.length > 0;
  const secrets = useCall("invitations", waiting && (seated || organiser.value) ? { id } : null, { token });
  const info = useInfo();

  const fragments: Partial<Record<Side, string>> = {};
  for (const side of ["white", "black"] as const) {
    const secret = secrets.data?.[side];
    if (secret && !players[side].seated) fragments[side] = `invite=${secret}`;
  }
  if (seat && isKeptForWhite(seat))
    Object.assign(fragments, { white: `seat=${seat.token}`, black: `invite=${seat.invite}` });
  const invitations = (["white", "black"] as const).flatMap((side): Invitation[] => {
    if (!waiting || !info.data || !fragments[side]) return [];
    const { name } = players[side];
    const named = name ? t(`page.invite.for.${side}`, { Name: name }) : t(`page.side.${side}`);
    const link = sharedAddress(info.data, `/game/${id}#${fragments[side]}`);
    return [{ side, link, title: seated ? t("page.invite.title.opponent") : named }];
  });
  // A player whom an organiser has seated is refused the other seat's link, and needs none.
  const { error, reload } = info.error ? info : secrets;
  const reachable = Boolean(info.data?.origin);
  const text = t(reachable ? `page.invite.text.${seated ? "opponent" : "players"}` : "page.invite.local");
  return {
    card: invitations.length > 0 && <Cards invitations={invitations} reachable={reachable} />,
    panel:
      waiting && error && error.status !== 403 ? (
        <Problem error={error} onRetry={reload} />
      ) : (
        invitations.length > 0 && <Links invitations={invitations} text={text} alone={seated} />
      ),
  };
}

/** They lie on the board until the players come. */
function Cards({ invitations, reachable }: { invitations: Invitation[]; reachable: boolean }) {
  return (
    <div class="board-cover">
      {invitations.map(({ side, link, title }) => (
        <div key={side} class="card" data-invitation={side}>
          <h2>{title}</h2>
          {reachable && <QRImage text={link} label={t(`page.invite.qr.${side}`)} />}
          <CopyButton variant="primary" text={link}>
            {t("page.invite.copy")}
          </CopyButton>
        </div>
      ))}
    </div>
  );
}

function Links({ invitations, text, alone }: { invitations: Invitation[]; text: string; alone: boolean }) {
  return (
    <Explanation explanation={{ text }}>
      {invitations.map(({ side, link }) => (
        <label key={side} class="invitation-link">
          <span class={alone ? "visually-hidden" : "field-label"}>
            {t(alone ? "page.invite.link" : `page.invite.link.${side}`)}
          </span>
          <input class="input input-code" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      ))}
      <OnlyOnThisComputer />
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
