/** A result as it is printed, "½–½", or "" while there is none. */
export function scoreOf(result: string): string {
  return result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");
}
