import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import type { Evidence } from "../../../wire.gen";
import type { GameSession } from "../session";

/** Buttons that show the positions on which a claim or a ruling rests. */
export function EvidenceLinks({ session, evidence }: { session: GameSession; evidence: Evidence }) {
  const { plies } = session.game.value;
  const { repetitions = [], last_progress: progress } = evidence;
  const moveAt = (ply: number) => {
    const move = plies[ply - 1];
    return move ? `${move.number}${move.side === "white" ? "." : "…"} ${move.san}` : t("page.evidence.start");
  };
  const link = (ply: number) => (
    <Button
      key={ply}
      small
      aria-pressed={session.timeline.ply.value === ply}
      onClick={() => session.timeline.show(ply)}
    >
      {moveAt(ply)}
    </Button>
  );
  // A declared move's position is not on the board yet.
  const shown = progress === undefined ? repetitions.filter((ply) => ply <= plies.length) : [progress];
  if (shown.length === 0) return null;
  const label = t(progress === undefined ? "page.evidence.repetitions" : "page.evidence.progress");
  return (
    <div class="evidence" role="group" aria-label={label}>
      <p aria-hidden="true">{label}</p>
      {shown.map(link)}
    </div>
  );
}
