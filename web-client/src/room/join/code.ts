/** A code as it goes in an address, from whatever was typed or pasted, even a whole link. */
export function tidyCode(typed: string): string {
  const words = typed
    .replace(/^.*#\/\w+\/|\?.*$/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

export function isSameCode(one: string, other: string): boolean {
  return tidyCode(one).replaceAll("-", "") === tidyCode(other).replaceAll("-", "");
}
