import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import { Explanation } from "../../../ui/Explanation";
import type { Claim } from "../../../wire.gen";
import { explainSurprises } from "../preferences";
import type { GameSession } from "../session";
import { EvidenceLinks } from "./Evidence";
import { PastPrompt } from "./Prompts";

/** What the arbiter has to say about the position: a remark, a bound piece or a surprise, and any draw to claim. */
export function Remarks({ session }: { session: GameSession }) {
  const remark = session.voice.remark.value;
  const lasting = remark ? undefined : (session.game.value.binding ?? surpriseOn(session));
  const claims = session.game.value.claims.filter(({ by }) => by.some((side) => session.holds(side)));
  return (
    <>
      {remark && (
        <Explanation tone={remark.tone} explanation={remark.explanation} onDismiss={() => session.voice.clear()} />
      )}
      {lasting && <Explanation explanation={lasting} />}
      {claims[0] && <ClaimOffer session={session} claim={claims[0]} />}
    </>
  );
}

/** The surprise in the last move, or in the player's own before it: a quick reply must not wipe it out unread. */
function surpriseOn(session: GameSession) {
  const { plies, ruling } = session.game.value;
  if (!explainSurprises.value || ruling) return undefined;
  const own = session.ownSide.value && plies.findLast(({ side }) => session.holds(side));
  return plies.at(-1)?.surprise ?? own?.surprise;
}

/** What goes with an earlier position. It lies below the scoresheet, whose buttons must not move as one steps. */
export function PastRemarks({ session }: { session: GameSession }) {
  const { lastMove, atPresent } = session.timeline;
  if (atPresent.value) return null;
  const surprise = explainSurprises.value && lastMove.value?.surprise;
  return (
    <div class="game-past">
      <PastPrompt session={session} />
      {surprise && <Explanation explanation={surprise} />}
    </div>
  );
}

function ClaimOffer({ session, claim }: { session: GameSession; claim: Claim }) {
  const side = claim.by.find((claimant) => session.holds(claimant));
  return (
    <Explanation explanation={claim}>
      <Button small variant="primary" onClick={() => session.act("claim-draw", { side, move: claim.move })}>
        {claim.san ? t("page.claim.with-move", { Move: claim.san }) : t("page.claim.title")}
      </Button>
      <EvidenceLinks session={session} evidence={claim} />
    </Explanation>
  );
}
