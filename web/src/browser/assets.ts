/** The address of a file that lies beside the page's script, wherever the site is hosted. */
export function assetAddress(name: string): string {
  return new URL(name, import.meta.url).href;
}
