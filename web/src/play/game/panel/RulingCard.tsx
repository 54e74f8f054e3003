import { Play, Undo2 } from "lucide-preact";
import { t } from "../../../i18n/i18n";
import { Button } from "../../../ui/Button";
import { Explanation } from "../../../ui/Explanation";
import type { Ruling } from "../../../wire.gen";
import type { GameSession } from "../session";
import { scoreOf } from "../../../ui/score";
import { EvidenceLinks } from "./Evidence";

/** How the game ended, by which article, and the evidence. */
export function RulingCard({ session, ruling }: { session: GameSession; ruling: Ruling }) {
  const { result } = session.game.value;
  const { timeline } = session;
  const title = (
    <span class="ruling-title">
      {ruling.title}
      {result !== "*" && <span>{scoreOf(result)}</span>}
    </span>
  );
  return (
    <Explanation tone="ruling" title={title} explanation={ruling}>
      <EvidenceLinks session={session} evidence={ruling} />
      {timeline.showsMate.value && <p class="field-hint">{t("page.evidence.mate-shown")}</p>}
      {Boolean(ruling.mate_line?.length) && (
        <Button
          small
          icon={timeline.showsMate.value ? Undo2 : Play}
          onClick={() => (timeline.showsMate.value ? timeline.returnToPresent() : timeline.playOutMate())}
        >
          {t(timeline.showsMate.value ? "page.evidence.back" : "page.evidence.mate")}
        </Button>
      )}
    </Explanation>
  );
}
