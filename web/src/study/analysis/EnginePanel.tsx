import { Crosshair, Lightbulb } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Problem } from "../../ui/Problem";
import { scoreOf } from "../../ui/score";
import type { ReviewPoint } from "../../wire.gen";
import type { EngineView } from "./useEngine";

const scoreText = ({ text }: ReviewPoint): string => (/^\d\S*-/.test(text) ? scoreOf(text) : text.replace("-", "−"));

/** The engine's best move and the threat in words, then its lines. A tap on one plays its first move. */
export function EnginePanel({ engine, onPlay }: { engine: EngineView; onPlay: (uci: string) => void }) {
  const { lines, error, retry } = engine;
  const verdict = lines?.final && [scoreText(lines.evaluation), lines.best.text, lines.threat?.text].join(" ");
  useEffect(() => {
    if (verdict) announce(verdict);
  }, [verdict]);
  if (error) return <Problem error={error} onRetry={retry} />;
  return (
    <section class="engine" aria-label={t("page-analysis.engine")} aria-busy={!lines?.final}>
      {!lines && <p class="muted">{t("page-analysis.engine.thinking")}</p>}
      {lines && (
        <p class="engine-words">
          <Lightbulb size={16} />
          {lines.best.text}
        </p>
      )}
      {lines?.threat && (
        <p class="engine-words" data-threat>
          <Crosshair size={16} />
          {lines.threat.text}
        </p>
      )}
      <div class="engine-lines">
        {lines?.lines.map(({ evaluation, moves: [first = ""], text }, rank) => (
          <button key={rank} type="button" onClick={() => onPlay(first)}>
            <strong data-ahead={evaluation.permille < 500 ? "black" : "white"}>{scoreText(evaluation)}</strong>{" "}
            <span>{text}</span>
          </button>
        ))}
      </div>
      {lines && lines.depth > 0 && (
        <small class="muted">{t("page-analysis.engine.depth", { Depth: lines.depth })}</small>
      )}
    </section>
  );
}

/** White's share of the bar is its chances. With no evaluation it keeps its room, for any that the game has noted. */
export function EvaluationBar({ evaluation, noted }: { evaluation?: ReviewPoint; noted?: string }) {
  if (!evaluation) return <div class="evaluation">{noted && <b>{noted}</b>}</div>;
  return (
    <div
      class="evaluation"
      role="meter"
      aria-label={t("page-analysis.evaluation")}
      aria-valuenow={Math.round(evaluation.permille / 10)}
      aria-valuetext={evaluation.text}
    >
      <span style={{ width: `${evaluation.permille / 10}%` }} />
      <b data-ahead={evaluation.permille < 500 ? "black" : "white"}>{scoreText(evaluation)}</b>
    </div>
  );
}
