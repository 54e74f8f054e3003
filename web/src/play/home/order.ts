import { person, profiles } from "../../app/person";
import { stored } from "../../browser/storage";
import type { Key } from "../../i18n/i18n";
import type { NewGame, RuleSet, RuleSetName, Side, SideChoice } from "../../wire.gen";

export type Opponent = "computer" | "friend" | "here";

/** What the new-game form holds. */
export interface Order {
  opponent: Opponent;
  level: number;
  /** Whether the level follows the player's results instead. */
  matchLevel: boolean;
  side: Side | "random";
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
  /** White's name; with one seat, that of the visitor who takes it. */
  whiteName: string;
  blackName: string;
  /** The ids of the people who sit at one screen; "" for someone who has no profile here. */
  people: Record<Side, string>;
}

/** The choices that are made for one game, and never carried over to the next. */
export const oneOff = {
  start: "standard",
  fen: "",
  fen960: false,
  whiteName: "",
  blackName: "",
  people: { white: "", black: "" },
} satisfies Partial<Order>;

export const blankOrder: Order = {
  opponent: "computer",
  level: 1,
  matchLevel: false,
  side: "white",
  organise: false,
  clock: "",
  otherClock: "",
  rules: "friendly",
  touchMove: false,
  manualPress: false,
  ...oneOff,
};

const visitorsOrder = stored<Partial<Order>>("order", {});
const peoplesOrders = stored<Record<string, Partial<Order>>>("orders", {});

/** The choices of the last game that whoever is playing started here. A child must not get a parent's level and clock. */
export function lastOrder(): Partial<Order> {
  const id = person.peek()?.id;
  return id ? (peoplesOrders.peek()[id] ?? {}) : visitorsOrder.peek();
}

export function keepOrder(order: Order): void {
  const id = person.peek()?.id;
  if (id) peoplesOrders.value = { ...peoplesOrders.peek(), [id]: { ...order, ...oneOff } };
  else visitorsOrder.value = { ...order, ...oneOff };
}

export function clockOf({ clock, otherClock }: Order): string {
  return clock === "other" ? otherClock.trim() : clock;
}

export function forOthers({ opponent, organise }: Order): boolean {
  return opponent === "friend" && organise;
}

function sideOf(order: Order): SideChoice {
  if (order.opponent === "here") return "both";
  return forOthers(order) ? "none" : order.side;
}

/** The sentence for a field that was chosen and left empty. */
export function omissionIn(order: Order): Key | undefined {
  if (order.clock === "other" && !clockOf(order)) return "page.new.no-clock";
  return order.start === "fen" && !order.fen.trim() ? "page.new.no-fen" : undefined;
}

function tokenOf(who: string): string | undefined {
  return profiles.value.find(({ id }) => id === who)?.token;
}

/** The request for an order, without the options that its rule set or its opponent does not take. */
export function requestFor(order: Order, rules: RuleSet | undefined): NewGame {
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
    name: order.whiteName.trim(),
    opponent: here || forOthers(order) ? order.blackName.trim() : undefined,
    people: here ? { white: tokenOf(order.people.white), black: tokenOf(order.people.black) } : undefined,
  };
}
