/** The name under which to save something that a user has named. */
export function fileName(name: string, extension: string): string {
  return `${name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "autrait"}.${extension}`;
}
