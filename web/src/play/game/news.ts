import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import type { Explanation, Notice, Ply, Side, State } from "../../wire.gen";
import { explainSurprises } from "./preferences";
import { playSound, type Sound } from "../../browser/sounds";

/** What happened between two states of a game. */
export interface News {
  plies: Ply[];
  notices: Notice[];
  /** What a touch has just made compulsory. */
  binding?: Explanation;
  began: boolean;
  ended: boolean;
}

export function newsBetween(before: State, after: State): News {
  const parting = after.plies.findIndex((ply, index) => ply.uci !== before.plies[index]?.uci);
  return {
    plies: parting < 0 ? [] : after.plies.slice(parting),
    notices: after.notices.filter(({ seq }) => seq > before.seq),
    binding: after.binding?.text === before.binding?.text ? undefined : after.binding,
    began: before.phase === "waiting" && after.phase === "playing",
    ended: before.phase !== "over" && after.phase === "over",
  };
}

/** Tells the news to the ear: in words for a screen reader, and with one sound. */
export function tell(news: News, game: State, sides: Side[]): void {
  if (news.began) announce(t("page.game.began"));
  for (const { side, spoken, surprise } of news.plies.slice(-2)) {
    announce(t(`page.game.played.${side}`, { Move: spoken }));
    if (surprise && explainSurprises.peek()) announce(surprise.text);
  }
  for (const { text } of news.notices) announce(text);
  if (news.binding) announce(news.binding.text);
  const claim = game.claims.find(({ by }) => by.some((side) => sides.includes(side)));
  if (claim && news.plies.length > 0) announce(claim.text);
  if (news.ended && game.ruling) announce(`${game.ruling.title}. ${game.ruling.text}`);
  const sound = soundOf(news);
  if (sound) playSound(sound);
}

function soundOf({ plies, notices, began, ended }: News): Sound | null {
  const last = plies.at(-1);
  if (ended) return "end";
  if (notices.some(({ kind }) => kind === "penalty")) return "refusal";
  if (last?.check) return "check";
  if (last) return last.captured ? "capture" : "move";
  return began || notices.length > 0 ? "notice" : null;
}
