import { stored } from "../../browser/storage";
import type { NewGame, RuleSet, RuleSetName, SideChoice } from "../../wire.gen";

export type Opponent = "computer" | "friend" | "here";

/** What the new-game form holds. */
export interface Order {
  opponent: Opponent;
  level: number;
  side: Exclude<SideChoice, "both">;
  /** Whether an invitation is for two other people. */
  organise: boolean;
  /** A preset, "" for none, or "other" for otherClock. */
  clock: string;
  otherClock: string;
  rules: RuleSetName;
  touchMove: boolean;
  manualPress: boolean;
  start: "standard" | "chess960" | "fen";
  fen: string;
  /** Whether fen castles as in Chess960. */
  fen960: boolean;
  /** White's name in a game for others. In any other, the name is that of this browser's player. */
  whiteName: string;
  blackName: string;
}

export const blankOrder: Order = {
  opponent: "computer",
  level: 1,
  side: "white",
  organise: false,
  clock: "",
  otherClock: "",
  rules: "friendly",
  touchMove: false,
  manualPress: false,
  start: "standard",
  fen: "",
  fen960: false,
  whiteName: "",
  blackName: "",
};

/** The choices of the last game started here, which the form offers again. Its position is not kept. */
export const lastOrder = stored<Partial<Order>>("order", {});

export function clockOf({ clock, otherClock }: Order): string {
  return clock === "other" ? otherClock.trim() : clock;
}

export function forOthers({ opponent, organise }: Order): boolean {
  return opponent === "friend" && organise;
}

function sideOf(order: Order): SideChoice {
  if (order.opponent === "here") return "both";
  return forOthers(order) ? "white" : order.side;
}

/** The request for an order, without the options that its rule set or its opponent does not take. */
export function requestFor(order: Order, name: string, rules: RuleSet | undefined): NewGame {
  const here = order.opponent === "here";
  const clock = clockOf(order);
  const fromFen = order.start === "fen";
  return {
    rules: order.rules,
    side: sideOf(order),
    clock,
    fen: fromFen ? order.fen.trim() : undefined,
    chess960: fromFen ? order.fen960 : order.start === "chess960",
    touch_move: rules?.options.includes("touch_move") && !rules.touch_move ? order.touchMove : undefined,
    manual_press: Boolean(rules?.options.includes("manual_press") && clock && order.manualPress),
    computer: order.opponent === "computer" ? order.level : undefined,
    name: (forOthers(order) ? order.whiteName : name).trim(),
    opponent: here ? order.blackName.trim() : undefined,
  };
}
