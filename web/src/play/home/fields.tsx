// The parts of the new-game form.
import { Diagram } from "../../board/Diagram";
import { ControlInWords } from "../clock/ControlInWords";
import { person, profiles } from "../../app/person";
import { opposite } from "../../board/position";
import { longestName } from "../game/wording";
import { t } from "../../i18n/i18n";
import { Checkbox, Segmented, TextField } from "../../ui/Fields";
import type { Info, RuleSet, Side } from "../../wire.gen";
import { LevelField } from "./LevelField";
import { clockOf, forOthers, type Order } from "./order";
import { Link } from "../../ui/Link";

interface FieldsProps {
  order: Order;
  change: (changes: Partial<Order>) => void;
}

export function OpponentChoice({ order, change }: FieldsProps) {
  return (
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
  );
}

export function OpponentFields({ order, change, info }: FieldsProps & { info: Info }) {
  return (
    <>
      {order.opponent === "computer" && <LevelField levels={info.levels} order={order} change={change} />}
      {order.opponent === "friend" && (
        <Checkbox
          label={t("page.new.organise")}
          checked={order.organise}
          onChange={(organise) => change({ organise })}
        />
      )}
      {namesInView(order) && <NameFields order={order} change={change} />}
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
            <TextField code label={t("page.new.fen")} value={order.fen} onInput={(fen) => change({ fen })} />
            <Checkbox label={t("page.new.fen960")} checked={order.fen960} onChange={(fen960) => change({ fen960 })} />
            <Link
              href={`/editor?${new URLSearchParams({ ...(order.fen && { fen: order.fen }), ...(order.fen960 && { chess960: "1" }) })}`}
            >
              {t("page.new.editor")}
            </Link>
          </div>
        </div>
      )}
    </>
  );
}

/** Whether the names are the point of the game being set up, rather than an option. */
function namesInView(order: Order): boolean {
  return forOthers(order) || (order.opponent === "here" && profiles.value.length > 0);
}

/** What most games leave as it is, folded away. */
export function MoreFields({ withStart, ...fields }: FieldsProps & { withStart: boolean }) {
  const withNames = !namesInView(fields.order) && !person.value;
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
  const both = order.opponent === "here" || forOthers(order);
  const withPeople = order.opponent === "here" && profiles.value.length > 0;
  const sides: Side[] = both ? ["white", "black"] : ["white"];
  return (
    <div class="new-game-names">
      {sides.map((side) => (
        <div key={side} class="stack">
          {withPeople && <PersonField order={order} change={change} side={side} />}
          {!(withPeople && order.people[side]) && (
            <TextField
              label={t(both ? `page.new.name.${side}` : "page.new.name")}
              maxLength={longestName}
              value={order[`${side}Name`]}
              onInput={(name) => change({ [`${side}Name`]: name })}
            />
          )}
        </div>
      ))}
    </div>
  );
}

/** Who sits on one side. Choosing whoever has the other swaps the two. */
function PersonField({ order: { people }, change, side }: FieldsProps & { side: Side }) {
  const other = opposite(side);
  const choose = (id: string) =>
    change({ people: { ...people, [side]: id, [other]: id && id === people[other] ? people[side] : people[other] } });
  return (
    <label>
      <span class="field-label">{t(`page.new.who.${side}`)}</span>
      <select class="input" value={people[side]} onChange={(event) => choose(event.currentTarget.value)}>
        {profiles.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value="">{t("page.new.who.other")}</option>
      </select>
    </label>
  );
}
