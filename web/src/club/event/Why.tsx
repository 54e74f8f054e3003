import { useState } from "preact/hooks";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Dialog } from "../../ui/Dialog";
import { Explanation } from "../../ui/Explanation";
import { Problem } from "../../ui/Problem";
import { Loading } from "../../ui/States";
import type { ClubEvent } from "../../wire.gen";
import { Choice } from "../shared/fields";
import { byName, playerIn, seatIn } from "./wording";

interface WhyProps {
  event: ClubEvent;
  round: number;
  player: number;
}

function Reasons({ event, round, player, other }: WhyProps & { other?: number }) {
  const request = { id: event.id, round: String(round), player: String(player), other: other?.toString() };
  const { data, error, reload } = useCall("eventWhy", request);
  if (!data) return error ? <Problem error={error} onRetry={reload} /> : <Loading />;
  return (
    <div class="pairing-reasons">
      <Explanation explanation={{ text: data.sentences.join("\n\n") }} />
    </div>
  );
}

/** Why a player has this board and this colour, and why not some other opponent. */
export function WhyDialog({ onClose, ...props }: WhyProps & { onClose: () => void }) {
  const { event } = props;
  const round = event.rounds[props.round - 1];
  const pair = [props.player, round && seatIn(round, props.player)?.opponent].filter((id) => id !== undefined);
  const [player, setPlayer] = useState(props.player);
  const [other, setOther] = useState(0);
  const others = byName(event.players).filter(({ id }) => !pair.includes(id));
  return (
    <Dialog title={t("page-club.why.title")} onClose={onClose}>
      <Reasons {...props} />
      {others.length > 0 && (
        <div class="field-pair">
          <Choice
            label={t("page-club.why.not")}
            value={player}
            options={pair.map((id) => [id, playerIn(event, id).label])}
            onChange={setPlayer}
          />
          <Choice
            label={t("page-club.why.against")}
            value={other}
            options={[[0, "…"], ...others.map(({ id, label }): [number, string] => [id, label])]}
            onChange={setOther}
          />
        </div>
      )}
      <div role="status">{other > 0 && <Reasons {...props} player={player} other={other} />}</div>
    </Dialog>
  );
}
