import type { EventPlayer, Side } from "../../wire.gen";

/** A player's name. What tells them from a namesake is written smaller, and may be hidden where their school shows anyway. */
export function PlayerName({ player: { name, label, club }, side }: { player: EventPlayer; side?: Side }) {
  const mark = name && label.startsWith(name) ? label.slice(name.length) : "";
  return (
    <bdi data-side={side}>
      {mark ? name : label}
      {mark && (
        <span class="namesake-mark" data-school={club && mark.includes(club) ? "" : undefined}>
          {mark}
        </span>
      )}
    </bdi>
  );
}
