// A search of the collection, as the screen holds it and as an address carries it.
import type { GameOrder, GameSearch, SearchPage } from "../../wire.gen";

export interface Search extends GameSearch {
  order?: GameOrder;
  /** The place of the first game on show. */
  first?: number;
}

/** The filters that have a field of their own. */
export const filters = ["white", "black", "opening", "result", "since", "until", "file"] as const;

const texts = ["words", "fen", "order", ...filters] as const;

export function searchIn(query: URLSearchParams): Search {
  const search: Search = Object.fromEntries(texts.map((name) => [name, query.get(name) ?? undefined]));
  return {
    ...search,
    moves: query.get("moves")?.split(" "),
    chess960: query.has("chess960") || undefined,
    own: query.has("own") || undefined,
    first: Math.max(0, Math.trunc(Number(query.get("first")))) || undefined,
  };
}

export function queryOf({ moves, ...rest }: Search): string {
  const given = Object.entries({ ...rest, moves: moves?.join(" ") }).filter(([, value]) => value);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

export function pageOf({ order, first, ...search }: Search, count: number): SearchPage {
  return { search, order, first, count };
}

export function hasPosition({ fen, moves }: Search): boolean {
  return Boolean(fen ?? moves?.length);
}

/** Whether it asks for less than every game. */
export function narrows(search: Search): boolean {
  return hasPosition(search) || Boolean(search.own) || ["words" as const, ...filters].some((name) => search[name]);
}

/** The address of a game on the board, which keeps the search so as to lead to the next game. */
export function gameAddress({ id, ply }: { id: string; ply: number }, search: Search): string {
  return `/analysis/${id}?${new URLSearchParams({ ply: String(ply), search: queryOf({ ...search, first: 0 }) })}`;
}
