import { signal } from "@preact/signals";

const spoken = signal<{ id: number; text: string }[]>([]);
const kept = 5;
let count = 0;

/** Has screen readers say a text. Texts queue up, and the same one can be said twice. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - kept), { id: count++, text }];
}

/** The page's one live region. */
export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
