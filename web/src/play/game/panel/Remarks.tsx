import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import { Explanation } from "../../../ui/Explanation";
import type { Claim } from "../../../wire.gen";
import { explainSurprises } from "../preferences";
import type { Table } from "../table";
import { EvidenceLinks } from "./Evidence";

/** What the arbiter has to say about the position: a remark, a bound piece or a surprise, and any draw to claim. */
export function Remarks({ table }: { table: Table }) {
  const remark = table.remark.value;
  const standing = remark ? undefined : (table.game.value.binding ?? surpriseOn(table));
  const claims = table.game.value.claims.filter(({ by }) => by.some((side) => table.holds(side)));
  return (
    <>
      {remark && (
        <Explanation
          tone={remark.tone}
          explanation={remark.explanation}
          onDismiss={() => (table.remark.value = null)}
        />
      )}
      {standing && <Explanation explanation={standing} />}
      {claims[0] && <ClaimOffer table={table} claim={claims[0]} />}
    </>
  );
}

/** The surprise in the move on show, or in the player's own before it: a quick reply must not wipe it out unread. */
function surpriseOn(table: Table) {
  const { plies, ruling } = table.game.value;
  const { lastMove, atPresent } = table.timeline;
  if (!explainSurprises.value || (ruling && atPresent.value)) return undefined;
  const own = atPresent.value && table.ownSide.value ? plies.findLast(({ side }) => table.holds(side)) : undefined;
  return lastMove.value?.surprise ?? own?.surprise;
}

function ClaimOffer({ table, claim }: { table: Table; claim: Claim }) {
  const side = claim.by.find((claimant) => table.holds(claimant));
  return (
    <Explanation explanation={claim}>
      <Button small variant="primary" onClick={() => table.actHere("claim-draw", { side, move: claim.move })}>
        {claim.san ? t("page.claim.with-move", { Move: claim.san }) : t("page.claim.title")}
      </Button>
      <EvidenceLinks table={table} evidence={claim} />
    </Explanation>
  );
}
