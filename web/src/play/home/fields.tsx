// The parts of the new-game form.
import { Diagram } from "../../board/Diagram";
import { ControlInWords } from "../clock/ControlInWords";
import { playerName } from "../game/seats";
import { longestName } from "../game/wording";
import { t } from "../../i18n/i18n";
import { Checkbox, Segmented, TextField } from "../../ui/Fields";
import type { Info, RuleSet } from "../../wire.gen";
import { clockOf, forOthers, type Order } from "./order";
import { Link } from "../../ui/Link";

interface FieldsProps {
  order: Order;
  change: (changes: Partial<Order>) => void;
}

export function OpponentFields({ order, change, info }: FieldsProps & { info: Info }) {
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
      {order.opponent === "friend" && (
        <Checkbox
          label={t("page.new.organise")}
          checked={order.organise}
          onChange={(organise) => change({ organise })}
        />
      )}
      {forOthers(order) && (
        <TextField
          label={t("page.new.name.white")}
          hint={t("page.new.organise-names")}
          maxLength={longestName}
          value={order.whiteName}
          onInput={(whiteName) => change({ whiteName })}
        />
      )}
      {order.opponent !== "here" && !forOthers(order) && (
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

export function ClockFields({ order, change, presets }: FieldsProps & { presets: string[] }) {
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
        hint={clockOf(order) && <ControlInWords control={clockOf(order)} />}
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

export function RuleOptions({ order, change, rules }: FieldsProps & { rules: RuleSet }) {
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

export function StartFields({ order, change }: FieldsProps) {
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
            <Link href={order.fen ? `/editor?fen=${encodeURIComponent(order.fen)}` : "/editor"}>
              {t("page.new.editor")}
            </Link>
          </div>
        </div>
      )}
    </>
  );
}

/** What most games leave as it is, folded away. */
export function MoreFields({ withStart, ...fields }: FieldsProps & { withStart: boolean }) {
  const withNames = !forOthers(fields.order);
  if (!withStart && !withNames) return null;
  const both = withStart && withNames;
  return (
    <details class="disclosure">
      <summary>{t(both ? "page.new.more" : withStart ? "page.new.position" : "page.new.names")}</summary>
      <div class="stack">
        {withStart && <StartFields {...fields} />}
        {withNames && <NameFields {...fields} />}
      </div>
    </details>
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
