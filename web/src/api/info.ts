import { hrefOf } from "../app/router";
import type { Info } from "../wire.gen";
import { useCall, type Resource } from "./useCall";

/** What this server offers. */
export function useInfo(): Resource<Info> {
  return useCall("info", {}, { token: "" });
}

/** An address that other devices can open, where there is one. */
export function sharedAddress(info: Info, path: string): string {
  return info.origin ? info.origin + path : new URL(hrefOf(path), location.href).href;
}
