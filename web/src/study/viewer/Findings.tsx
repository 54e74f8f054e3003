import { CircleAlert, TriangleAlert } from "lucide-preact";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Explanation } from "../../ui/Explanation";
import type { RecordFinding } from "../../wire.gen";
import { samePlace, type Place } from "./tree";

interface FindingsProps {
  findings: RecordFinding[];
  place: Place;
  onSelect: (place: Place) => void;
}

const title = ({ severity, line }: RecordFinding) =>
  t(severity === "error" ? "page-viewer.finding.error" : "page-viewer.finding.warning", { Line: line });

/** What the arbiter says of the position on show, and a button to each of its other findings. */
export function Findings({ findings, place, onSelect }: FindingsProps) {
  const here = findings.filter(({ at }) => samePlace(at, place));
  const elsewhere = findings.filter((finding) => !here.includes(finding));
  return (
    <>
      {here.map((finding, index) => (
        <Explanation
          key={index}
          title={title(finding)}
          tone={finding.severity === "error" ? "refusal" : "ruling"}
          explanation={finding.explanation}
        />
      ))}
      {elsewhere.length > 0 && (
        <div class="row viewer-findings">
          {elsewhere.map((finding, index) => (
            <Button
              key={index}
              small
              data-severity={finding.severity}
              icon={finding.severity === "error" ? CircleAlert : TriangleAlert}
              onClick={() => onSelect(finding.at)}
            >
              {title(finding)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
