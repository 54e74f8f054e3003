import { CircleAlert, TriangleAlert, Wrench } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import type { EditedRecord, RecordFinding } from "../../wire.gen";
import type { Session } from "./session";
import { labelOf, moveAt, samePlace, type Place } from "./tree";

const shownRepairs = 3;

const isError = ({ severity }: RecordFinding) => severity === "error";

/** An error is mended in the text, so it is placed by its line. */
function title(finding: RecordFinding, { record }: EditedRecord): string {
  const move = moveAt(record, finding.at);
  if (move && !isError(finding)) return t("page-analysis.finding.warning-after", { Move: labelOf(move) });
  return t(isError(finding) ? "page-analysis.finding.error" : "page-analysis.finding.warning", { Line: finding.line });
}

/** The error that stops a sheet's main line. It stays on show while the sheet is looked over. */
function refusedMove({ sheet, record }: EditedRecord): RecordFinding | undefined {
  const end = { branch: 0, moves: record.branches[0]?.moves.length ?? 0 };
  return sheet && sheet.moves.length > end.moves
    ? record.findings.find((f) => isError(f) && samePlace(f.at, end))
    : undefined;
}

export function findingsAt({ record }: EditedRecord, place: Place): RecordFinding[] {
  return record.findings.filter(({ at }) => samePlace(at, place));
}

/** What the arbiter says of the position on show, with the repairs that it offers, and a button to each of its other findings. */
export function Findings({ session }: { session: Session }) {
  const game = session.game.value;
  const refused = refusedMove(game);
  const here = findingsAt(game, session.place.value).filter((finding) => finding !== refused);
  const elsewhere = game.record.findings.filter((finding) => finding !== refused && !here.includes(finding));
  return (
    <>
      {refused && (
        <Explanation tone="refusal" explanation={{ text: refused.explanation.text }}>
          {game.sheet?.repairs.slice(0, shownRepairs).map(({ text }, index) => (
            <Button
              key={text}
              small
              icon={index === 0 ? Wrench : undefined}
              variant={index === 0 ? "primary" : "plain"}
              onClick={() => session.edit((now) => ({ action: now === game ? "repair" : "nothing", index }))}
            >
              {text}
            </Button>
          ))}
        </Explanation>
      )}
      {here.map((finding, index) => (
        <Explanation
          key={index}
          title={title(finding, game)}
          tone={isError(finding) ? "refusal" : "ruling"}
          explanation={finding.explanation}
        />
      ))}
      {elsewhere.length > 0 && (
        <div class="row analysis-findings">
          {elsewhere.map((finding, index) => (
            <Button
              key={index}
              small
              data-severity={finding.severity}
              icon={isError(finding) ? CircleAlert : TriangleAlert}
              onClick={() => session.go(finding.at)}
            >
              {title(finding, game)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
