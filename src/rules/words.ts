const LONGEST_QUOTE = 40;

/** Writes a whole number with thousands commas. */
export function grouped(value: number): string {
  // toLocaleString would load ICU data, which delays the first prompt.
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Writes a count with its noun: "1 bull", "2 guesses". */
export function counted(count: number, noun: string): string {
  const ending = count === 1 ? "" : noun.endsWith("s") ? "es" : "s";
  return `${grouped(count)} ${noun}${ending}`;
}

/** Joins items as a sentence does: "a, b or c". */
export function listed(items: readonly string[], joint: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** Spells out control and invisible characters, so that a terminal shows them. */
export function printable(text: string): string {
  return text.replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}

/** Quotes a user's text in a message, printable and of bounded length. */
export function quoted(text: string): string {
  const cut = text.length > LONGEST_QUOTE ? "..." : "";
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${cut}"`;
}
