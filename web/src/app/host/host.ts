// The program on this computer, as its own browser controls it.
import { signal } from "@preact/signals";
import { call } from "../../api/call";
import { reloadInfo } from "../../api/info";
import { transport } from "../../api/transport";
import type { Host } from "../../wire.gen";

/** Unset in any browser but that of the computer which runs the program. */
export const host = signal<Host | undefined>(undefined);
export const hasQuit = signal(false);

function take(next: Host): void {
  const before = host.peek();
  host.value = next.controls ? next : undefined;
  if (before && before.addresses[0] !== next.addresses[0]) reloadInfo();
}

/** Catches up with another tab, or with a change of network. A failure leaves what is known. */
export function refreshHost(): void {
  call("host", {}, { token: "" }).then(take, () => undefined);
}

export function startHost(): void {
  if (!transport.hasServer) return;
  refreshHost();
  addEventListener("focus", () => host.peek() && refreshHost());
}

export async function letOthersJoin(open: boolean): Promise<void> {
  take(await call("letOthersJoin", { body: { open } }, { token: "" }));
}

export async function quit(): Promise<void> {
  await call("quit", {}, { token: "" });
  hasQuit.value = true;
}
