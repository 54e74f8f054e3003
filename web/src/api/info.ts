import { useEffect } from "preact/hooks";
import { hrefOf } from "../app/router";
import type { Info } from "../wire.gen";
import { useCall, type Resource } from "./useCall";

const reloads = new Set<() => void>();

/** Has every screen ask again, as when other devices have been let in. */
export function reloadInfo(): void {
  for (const reload of reloads) reload();
}

/** What this server offers. */
export function useInfo(): Resource<Info> {
  const info = useCall("info", {}, { token: "" });
  const { reload } = info;
  useEffect(() => {
    reloads.add(reload);
    return () => reloads.delete(reload);
  }, [reload]);
  return info;
}

/** An address that other devices can open, where there is one. */
export function sharedAddress(info: Info, path: string): string {
  return info.origin ? info.origin + path : new URL(hrefOf(path), location.href).href;
}
