import { useState } from "preact/hooks";
import { call } from "../../api/call";
import { ApiError } from "../../api/errors";
import { transport } from "../../api/transport";
import { NeedsServer } from "../../site/NeedsServer";
import { useAction } from "../../api/useAction";
import { person } from "../../app/person";
import { address, navigate } from "../../app/router";
import { keepNotes } from "../game/notes";
import { keepSeat } from "../game/seats";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { Segmented } from "../../ui/Fields";
import type { Info, Side } from "../../wire.gen";
import { ClockFields, MoreFields, OpponentChoice, OpponentFields, RuleOptions, StartFields } from "./fields";
import { withMatchedLevel } from "./LevelField";
import {
  blankOrder,
  forOthers,
  keepOrder,
  lastOrder,
  oneOff,
  omissionIn,
  requestFor,
  type Opponent,
  type Order,
} from "./order";

interface NewGameDialogProps {
  info: Info;
  opponent: Opponent;
  position: { fen: string; chess960: boolean; side: Side } | null;
  onClose: () => void;
}

export function NewGameDialog({ info, opponent, position, onClose }: NewGameDialogProps) {
  const [order, setOrder] = useState<Order>({
    ...blankOrder,
    ...lastOrder(),
    ...oneOff,
    people: { white: person.peek()?.id ?? "", black: "" },
    opponent,
    ...(position && { start: "fen", fen: position.fen, fen960: position.chess960, side: position.side }),
  });
  const { run, busy, error, clear } = useAction();
  const rules = info.rule_sets.find(({ id }) => id === order.rules);
  const change = (changes: Partial<Order>) => {
    setOrder({ ...order, ...changes });
    clear();
  };
  const fields = { order, change };

  const start = async () => {
    const omission = omissionIn(order);
    if (omission) throw new ApiError(0, "incomplete", { text: t(omission) });
    const created = await call("createGame", { body: requestFor(await withMatchedLevel(order), rules) });
    const { id, token, seats } = created;
    keepNotes(created);
    keepOrder(order);
    const there = person.value ? `/game/${id}` : keepSeat(id, { token, sides: seats, organiser: forOthers(order) });
    // Back must not lead to an address that opens this form again.
    navigate(there, { replace: address.value.search !== "" });
  };

  return (
    <Dialog title={t("page.new.title")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(start);
        }}
      >
        {position && <StartFields {...fields} />}
        <OpponentChoice {...fields} />
        {order.opponent === "friend" && !transport.hasServer ? (
          <NeedsServer feature="link" />
        ) : (
          <>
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
              <Problem error={error} />
              <Button type="submit" variant="primary" autofocus aria-busy={busy}>
                {t(order.opponent === "friend" ? "page.new.invite" : "page.new.start")}
              </Button>
            </div>
          </>
        )}
      </form>
    </Dialog>
  );
}
