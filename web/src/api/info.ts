import type { Info } from "../wire.gen";
import { useResource, type Resource } from "./useResource";

/** What this server offers. */
export function useInfo(): Resource<Info> {
  return useResource<Info>("/api/server");
}

/** An address that other devices can open, where there is one. */
export function sharedAddress(info: Info, path: string): string {
  return (info.origin ?? location.origin) + path;
}
