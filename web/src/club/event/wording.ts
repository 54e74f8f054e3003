import { language, locale, t } from "../../i18n/i18n";
import type { BoardResult, ClubEvent, EventPlayer, EventRound, EventStandings, Ranking } from "../../wire.gen";

/** Results as arbiters write them: F is a forfeit. */
export const resultSigns: Record<BoardResult, string> = {
  "": "",
  "1-0": "1–0",
  "1/2-1/2": "½–½",
  "0-1": "0–1",
  "+/-": "1–F",
  "-/+": "F–1",
  "-/-": "F–F",
  "0-0": "0–0",
  "1/2-0": "½–0",
  "0-1/2": "0–½",
};

export const usualResults = ["1-0", "1/2-1/2", "0-1"] as const;

/** "2½ pts", from a score as the service has written it. */
export function inPoints(
  score = "0",
  key: "page-club.points" | "page-club.diploma.points" = "page-club.points",
): string {
  const value = Number(score.replace("½", ".5").replace(",", "."));
  return t(key, { Points: score, Count: value && Math.max(1, value) });
}

const indexes = new WeakMap<ClubEvent, Map<number, EventPlayer>>();

export function playerIn(event: ClubEvent, id: number | undefined): EventPlayer {
  const index = indexes.get(event) ?? new Map(event.players.map((player) => [player.id, player]));
  indexes.set(event, index);
  return index.get(id ?? 0) ?? { id: 0, name: "", label: "", scores: [] };
}

export function byName(players: EventPlayer[]): EventPlayer[] {
  const { compare } = new Intl.Collator(locale(), { sensitivity: "base", numeric: true, ignorePunctuation: true });
  return players.toSorted((a, b) => compare(a.label, b.label));
}

export function describePlan({ system, planned, players }: ClubEvent): string {
  const count = t("page-club.players", { Count: players.length });
  if (players.length < 2) return count;
  return [t(`page-club.system.${system}`), t("page-club.rounds", { Count: planned }), count].join(" · ");
}

/** The players who are to play a round that is not paired yet. */
export function presentFor({ players }: ClubEvent, round: number): number {
  return players.filter((player) => !player.withdrawn && !player.byes?.[round]).length;
}

/** Where a player sits in a round, if they have a board. */
export function seatIn(round: EventRound, id: number) {
  const index = round.boards.findIndex(({ white, black }) => white === id || black === id);
  const board = round.boards[index];
  if (!board) return undefined;
  const side = board.white === id ? ("white" as const) : ("black" as const);
  return { number: index + 1, board, side, opponent: side === "white" ? board.black : board.white };
}

/** Why a player has no board in a round. */
export function describeAbsence(event: ClubEvent, number: number, player: EventPlayer): string {
  if (event.rounds[number - 1]?.left_over.includes(player.id)) {
    return t(event.system === "swiss" ? "page-club.bye.pairing" : "page-club.bye.rest");
  }
  const bye = player.byes?.[number];
  if (!bye && player.withdrawn && player.withdrawn <= number) return t("page-club.withdrawn");
  return t(`page-club.bye.${bye || "absent"}`);
}

export function nameOfRanking({ kind, name }: Ranking): string {
  return kind === "everyone" ? t("page-club.ranking.everyone") : name;
}

export function standingsTitle(event: ClubEvent, round: number): string {
  if (event.over && round === event.rounds.length) return t("page-club.final");
  return round === 0 ? t("page-club.standings.start") : t("page-club.standings.after", { Round: round });
}

/** "1st place", "2e place". */
export function ordinalPlace(rank: number): string {
  const form = new Intl.PluralRules(language.value, { type: "ordinal" }).select(rank);
  return t(`page-club.place.${form === "zero" || form === "many" ? "other" : form}`, { Rank: rank });
}

export function longDate(ms: number): string {
  return new Date(ms).toLocaleDateString(locale(), { dateStyle: "long" });
}

/** What names a ranking in an address. That of the whole event is empty. */
export function keyOfRanking({ kind, name }: Ranking): string {
  return kind === "everyone" ? "" : kind === "girls" ? kind : `${kind}:${name}`;
}

export function rankingIn({ rankings }: EventStandings, key: string): Ranking | undefined {
  return rankings.find((ranking) => keyOfRanking(ranking) === key) ?? rankings[0];
}
