import { useCall } from "../../api/useCall";
import { Diagram } from "../../board/Diagram";
import { t } from "../../i18n/i18n";
import { drawingOf, Explanation } from "../../ui/Explanation";

/** White would like to castle long, across a square that the bishop attacks. */
const example = { fen: "r2q1rk1/ppp2ppp/2np1n2/2b1p3/2B1P1b1/2NPB3/PPPQ1PPP/R3K1NR w KQ - 6 8", move: "O-O-O" };

/** The arbiter at work: its real answer to one illegal move. */
export function Showcase() {
  const verdict = useCall("explain", { body: example }).data?.move;
  return (
    <figure class="showcase">
      <Diagram fen={example.fen} label={t("page.home.example")} {...drawingOf(verdict)} />
      <figcaption>{verdict && <Explanation title={t("page.home.example-title")} explanation={verdict} />}</figcaption>
    </figure>
  );
}
