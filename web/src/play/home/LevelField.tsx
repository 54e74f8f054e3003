import { call } from "../../api/call";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n/i18n";
import { Checkbox, Segmented } from "../../ui/Fields";
import { Problem } from "../../ui/Problem";
import type { Level } from "../../wire.gen";
import { heldGameIds } from "../game/seats";
import type { Order } from "./order";

interface LevelFieldProps {
  levels: Level[];
  order: Order;
  change: (changes: Partial<Order>) => void;
}

/** The computer's level: chosen, or following the results of whoever is playing. */
export function LevelField({ levels, order, change }: LevelFieldProps) {
  const { data: matched, error } = useCall("matchedLevel", order.matchLevel ? { ids: heldGameIds() } : null);
  const value = matched?.level ?? order.level;
  const shown = levels.find(({ level }) => level === value);
  const basis = matched && (matched.games > 0 ? "page.new.match.games" : "page.new.match.no-game");
  return (
    <>
      <Segmented
        label={t("page.new.level")}
        options={levels.map(({ level }) => ({ value: level, label: level }))}
        value={value}
        onChange={(level) => change({ level, matchLevel: false })}
        hint={shown && `${shown.name}. ${shown.text}`}
      />
      <Checkbox
        label={t("page.new.match")}
        hint={basis && t(basis, { Count: matched.games, Level: value })}
        checked={order.matchLevel}
        onChange={(matchLevel) => change({ matchLevel, level: value })}
      />
      <Problem error={error} />
    </>
  );
}

/** The order, at the level that it is to be played at. The form may be sent before it shows that level. */
export async function withMatchedLevel(order: Order): Promise<Order> {
  if (order.opponent !== "computer" || !order.matchLevel) return order;
  return { ...order, level: (await call("matchedLevel", { ids: heldGameIds() })).level };
}
