import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { asApiError } from "../../api/errors";
import { navigate } from "../../app/router";
import { turnOf } from "../../board/position";
import { keepNotes } from "../game/notes";
import { keepSeat, playerName } from "../game/seats";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Explanation, type Explained } from "../../ui/Explanation";
import { Segmented } from "../../ui/Fields";
import type { Info } from "../../wire.gen";
import { ClockFields, MoreFields, OpponentFields, RuleOptions, StartFields } from "./fields";
import { blankOrder, forOthers, lastOrder, requestFor, type Opponent, type Order } from "./order";

interface NewGameDialogProps {
  info: Info;
  opponent: Opponent;
  position: { fen: string; chess960: boolean } | null;
  onClose: () => void;
}

export function NewGameDialog({ info, opponent, position, onClose }: NewGameDialogProps) {
  const [order, setOrder] = useState<Order>({
    ...blankOrder,
    ...lastOrder.peek(),
    opponent,
    ...(position && { start: "fen", fen: position.fen, fen960: position.chess960, side: turnOf(position.fen) }),
  });
  const [problem, setProblem] = useState<Explained | null>(null);
  const [busy, setBusy] = useState(false);
  const rules = info.rule_sets.find(({ id }) => id === order.rules);
  const change = (changes: Partial<Order>) => {
    setOrder({ ...order, ...changes });
    setProblem(null);
  };
  const fields = { order, change };

  const start = async () => {
    setBusy(true);
    try {
      const body = requestFor(order, playerName.value, rules);
      const created = await call("createGame", { body });
      const { id, token, seats, invite } = created;
      keepNotes(created);
      lastOrder.value = { ...order, start: "standard", fen: "", fen960: false, whiteName: "" };
      navigate(keepSeat(id, { token, sides: forOthers(order) ? [] : seats, invite }));
    } catch (error) {
      setProblem(asApiError(error).explanation);
      setBusy(false);
    }
  };

  return (
    <Dialog title={t("page.new.title")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void start();
        }}
      >
        {position && <StartFields {...fields} />}
        <OpponentFields {...fields} info={info} />
        <Segmented
          label={t("page.new.rules")}
          options={info.rule_sets.map(({ id, name }) => ({ value: id, label: name }))}
          value={order.rules}
          onChange={(value) => change({ rules: value })}
          hint={rules?.text}
        />
        <ClockFields {...fields} presets={info.clocks} />
        {rules && <RuleOptions {...fields} rules={rules} />}
        <MoreFields {...fields} withStart={!position} />
        <div class="new-game-submit">
          <div role="alert">{problem && <Explanation tone="refusal" explanation={problem} />}</div>
          <Button type="submit" variant="primary" autofocus aria-busy={busy}>
            {t(order.opponent === "friend" ? "page.new.invite" : "page.new.start")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
