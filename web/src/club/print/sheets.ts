import { transport } from "../../api/transport";
import type { ClubEvent } from "../../wire.gen";

const roundSheets = ["boards", "names", "slips", "scoresheets"] as const;
const rankingSheets = ["standings", "crosstable", "prizes", "diplomas"] as const;

export type RoundSheet = (typeof roundSheets)[number];
export type RankingSheet = (typeof rankingSheets)[number];
export type Sheet = RoundSheet | RankingSheet | "cards";

/** What there is to print, as the event stands. */
export function sheetsOf({ rounds, desk }: ClubEvent): Sheet[] {
  const ranked = rounds[0]?.boards.every(({ result }) => result);
  return [
    ...(rounds.length > 0 ? roundSheets : []),
    ...(ranked ? rankingSheets : (["standings"] as const)),
    ...(desk && transport.hasServer ? (["cards"] as const) : []),
  ];
}
