import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

/** The place of something that is still to come, with the way to bring it about. */
export function Empty(props: { icon: LucideIcon; title: string; text: string; children?: ComponentChildren }) {
  return (
    <div class="club-empty">
      <props.icon size={28} />
      <h2>{props.title}</h2>
      <p class="muted">{props.text}</p>
      {props.children}
    </div>
  );
}
