import { useState } from "preact/hooks";
import { api, asApiError } from "../api/http";
import { navigate } from "../app/router";
import { Diagram } from "../board/Diagram";
import { turnOf } from "../board/position";
import { keepSeat, playerName } from "../game/seats";
import { describeClock, longestName } from "../game/wording";
import { t } from "../i18n/i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Explanation, type Explained } from "../ui/Explanation";
import { Checkbox, Segmented, TextField } from "../ui/Fields";
import type { Created, Info, RuleSet } from "../wire.gen";
import { blankOrder, clockOf, lastOrder, requestFor, type Opponent, type Order } from "./order";

interface NewGameDialogProps {
  info: Info;
  opponent: Opponent;
  position: { fen: string; chess960: boolean } | null;
  onClose: () => void;
}

interface FieldsProps {
  order: Order;
  change: (changes: Partial<Order>) => void;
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
      const { id, token, seats, invite } = await api<Created>("/api/games", { body });
      lastOrder.value = { ...order, start: "standard", fen: "", fen960: false };
      navigate(keepSeat(id, { token, sides: seats, invite }));
    } catch (error) {
      setProblem(asApiError(error).explanation);
      setBusy(false);
    }
  };

  return (
    <Dialog title={t("page.new.title")} onClose={onClose}>
      <form
        class="stack new-game"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void start();
        }}
      >
        <OpponentFields {...fields} info={info} />
        <ClockFields {...fields} presets={info.clocks} />
        <Segmented
          label={t("page.new.rules")}
          options={info.rule_sets.map(({ id, name }) => ({ value: id, label: name }))}
          value={order.rules}
          onChange={(value) => change({ rules: value })}
          hint={rules?.text}
        />
        {rules && <RuleOptions {...fields} rules={rules} />}
        <details class="disclosure" open={position !== null}>
          <summary>{t("page.new.more")}</summary>
          <div class="stack">
            <StartFields {...fields} />
            <NameFields {...fields} />
          </div>
        </details>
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

function OpponentFields({ order, change, info }: FieldsProps & { info: Info }) {
  const level = info.levels.find((candidate) => candidate.level === order.level);
  return (
    <>
      <Segmented
        label={t("page.new.opponent")}
        hideLabel
        options={(["computer", "friend", "here"] as const).map((value) => ({
          value,
          label: t(`page.new.opponent.${value}`),
        }))}
        value={order.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {order.opponent === "computer" && (
        <Segmented
          label={t("page.new.level")}
          options={info.levels.map(({ level: value }) => ({ value, label: value }))}
          value={order.level}
          onChange={(value) => change({ level: value })}
          hint={level && `${level.name}. ${level.text}`}
        />
      )}
      {order.opponent !== "here" && (
        <Segmented
          label={t("page.new.side")}
          options={(["white", "random", "black"] as const).map((value) => ({ value, label: t(`page.side.${value}`) }))}
          value={order.side}
          onChange={(side) => change({ side })}
        />
      )}
    </>
  );
}

function ClockFields({ order, change, presets }: FieldsProps & { presets: string[] }) {
  const other = order.clock === "other";
  const options = [
    { value: "", label: t("page.new.clock.none") },
    ...presets.map((value) => ({ value, label: value })),
    { value: "other", label: t("page.new.clock.other") },
  ];
  return (
    <>
      <Segmented
        label={t("page.new.clock")}
        options={options}
        value={order.clock}
        onChange={(clock) => change({ clock })}
        hint={other || !order.clock ? undefined : describeClock(order.clock)}
      />
      {other && (
        <TextField
          code
          required
          label={t("page.new.clock.free")}
          hint={t("page.new.clock.syntax")}
          value={order.otherClock}
          onInput={(otherClock) => change({ otherClock })}
        />
      )}
    </>
  );
}

function RuleOptions({ order, change, rules }: FieldsProps & { rules: RuleSet }) {
  return (
    <>
      {rules.options.includes("touch_move") && !rules.touch_move && (
        <Checkbox
          label={t("page.new.touch-move")}
          checked={order.touchMove}
          onChange={(touchMove) => change({ touchMove })}
        />
      )}
      {rules.options.includes("manual_press") && clockOf(order) !== "" && (
        <Checkbox
          label={t("page.new.manual-press")}
          checked={order.manualPress}
          onChange={(manualPress) => change({ manualPress })}
        />
      )}
    </>
  );
}

function StartFields({ order, change }: FieldsProps) {
  return (
    <>
      <Segmented
        label={t("page.new.position")}
        options={(["standard", "chess960", "fen"] as const).map((value) => ({
          value,
          label: t(`page.new.start.${value}`),
        }))}
        value={order.start}
        onChange={(start) => change({ start })}
        hint={order.start === "chess960" ? t("page.new.chess960") : undefined}
      />
      {order.start === "fen" && (
        <div class="new-game-position">
          <Diagram fen={order.fen.trim()} coordinates={false} />
          <div class="stack">
            <TextField code required label={t("page.new.fen")} value={order.fen} onInput={(fen) => change({ fen })} />
            <Checkbox label={t("page.new.fen960")} checked={order.fen960} onChange={(fen960) => change({ fen960 })} />
            <a href={order.fen ? `/editor?fen=${encodeURIComponent(order.fen)}` : "/editor"}>{t("page.new.editor")}</a>
          </div>
        </div>
      )}
    </>
  );
}

function NameFields({ order, change }: FieldsProps) {
  const here = order.opponent === "here";
  return (
    <div class="new-game-names">
      <TextField
        label={t(here ? "page.new.name.white" : "page.new.name")}
        maxLength={longestName}
        value={playerName.value}
        onInput={(name) => (playerName.value = name)}
      />
      {here && (
        <TextField
          label={t("page.new.name.black")}
          maxLength={longestName}
          value={order.blackName}
          onInput={(blackName) => change({ blackName })}
        />
      )}
    </div>
  );
}
