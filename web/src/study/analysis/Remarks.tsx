import { Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import { Problem } from "../../ui/Problem";
import type { ReviewSlip } from "../../wire.gen";
import { Findings } from "./Findings";
import type { Session } from "./session";
import { labelOf, moveAt, previous } from "./tree";

/** All that there is to say just now: of the last action, of saving, and of the move on show. */
export function Remarks({ session, slip }: { session: Session; slip?: ReviewSlip }) {
  const { remark, saver } = session;
  const move = moveAt(session.game.value.record, session.place.value);
  const showBetter = ({ ply, better }: ReviewSlip) => {
    session.edit({ action: "play", moves: better, at: { branch: 0, moves: ply - 1 } });
    session.go((end) =>
      end.branch === 0 ? end : better.slice(1).reduce((at) => previous(session.game.peek().record, at), end),
    );
  };
  // On a phone it may appear behind the board. Someone who is typing is left where they are.
  const box = useRef<HTMLDivElement>(null);
  const latest = remark.value ?? slip;
  useLayoutEffect(() => {
    if (latest && !document.activeElement?.matches("input, textarea"))
      box.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  return (
    <div
      ref={box}
      class="analysis-remarks"
      role="group"
      aria-label={t("page-analysis.remarks")}
      tabIndex={-1}
      data-keeps-focus
    >
      {saver.error.value && <Problem error={saver.error.value} onRetry={() => void saver.send()} />}
      {saver.copied.value && (
        <Explanation
          tone="ruling"
          explanation={{ text: t("page-analysis.copied") }}
          onDismiss={() => (saver.copied.value = false)}
        />
      )}
      {remark.value && (
        <Explanation
          tone={remark.value.refused ? "refusal" : "info"}
          explanation={remark.value.explanation}
          onDismiss={() => (remark.value = undefined)}
        >
          {remark.value.retry && (
            <Button small onClick={remark.value.retry}>
              {t("page.retry")}
            </Button>
          )}
          {!remark.value.refused && (
            <Button small icon={Undo2} onClick={session.undo}>
              {t("page-analysis.undo-this")}
            </Button>
          )}
        </Explanation>
      )}
      {slip && move && (
        <Explanation
          title={`${labelOf(move)} · ${slip.name}`}
          tone={slip.judgement === "blunder" ? "refusal" : slip.judgement === "mistake" ? "ruling" : "info"}
          explanation={slip.explanation}
        >
          <Button small onClick={() => showBetter(slip)}>
            {t("page-analysis.review.better")}
          </Button>
        </Explanation>
      )}
      <Findings session={session} />
    </div>
  );
}
