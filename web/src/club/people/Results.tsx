import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { OpponentScore, Score } from "../../wire.gen";

const outcomes = ["won", "drawn", "lost"] as const;

function opponentOf({ name, computer }: OpponentScore): string {
  return computer ? t("page.game.computer", { Level: computer }) : name || t("page-people.results.unnamed");
}

/** The person's score against each opponent, and each level of the computer. */
export function Results() {
  const { data, error, reload } = useCall("myResults", {});
  if (!data) return error ? <Problem error={error} onRetry={reload} /> : <Loading />;
  if (data.opponents.length === 0) return <p class="muted">{t("page-people.results.none")}</p>;
  return (
    <table class="results">
      <thead>
        <tr>
          <th scope="col">{t("page.new.opponent")}</th>
          {outcomes.map((outcome) => (
            <th key={outcome} scope="col">
              {t(`page-people.results.${outcome}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {data.opponents.map((opponent, index) => (
          <Row key={index} title={opponentOf(opponent)} score={opponent} />
        ))}
      </tbody>
      {data.opponents.length > 1 && (
        <tfoot>
          <Row title={t("page-people.results.all")} score={data} />
        </tfoot>
      )}
    </table>
  );
}

function Row({ title, score }: { title: string; score: Score }) {
  return (
    <tr>
      <th scope="row">
        <bdi>{title}</bdi>
      </th>
      {outcomes.map((outcome) => (
        <td key={outcome}>{score[outcome]}</td>
      ))}
    </tr>
  );
}
