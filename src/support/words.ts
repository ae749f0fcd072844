const LONGEST_QUOTE = 40;

/** Writes a whole number with thousands commas. */
export function withCommas(value: number): string {
  // toLocaleString would load ICU data, which delays the first prompt.
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Writes a count with its noun: "1 bull", "2 guesses", "3 tries". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** "bulls", "guesses", "tries" */
export function plural(noun: string): string {
  return noun.replace(/s$/, "se").replace(/ry$/, "rie") + "s";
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

/** Writes JSON with every control and invisible character as an escape. */
export function printableJson(value: unknown): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (character) => character.replace(/./gs, escaped),
  );
}

/** Quotes a user's text in a message, printable and of bounded length. */
export function quoted(text: string): string {
  return `"${shortened(text, LONGEST_QUOTE)}"`;
}

/** A user's text, printable and cut off after so many characters. */
export function shortened(text: string, longest: number): string {
  return printable(text.slice(0, longest)) +
    (text.length > longest ? "..." : "");
}

/** Gives a text a capital first letter. */
export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Names a place of a code, counted from 0: "first", "second". */
export function ordinal(place: number): string {
  return "first second third fourth fifth sixth seventh eighth".split(
    " ",
  )[place];
}

/** Names a place in three characters: "1st", "2nd". */
export function shortOrdinal(place: number): string {
  return `${place + 1}${ordinal(place).slice(-2)}`;
}

/** Writes a share as a percentage that is 0% or 100% only when that is exact. */
export function percentage(part: number, whole: number): string {
  const rounded = Math.round(100 * part / whole);
  if (rounded === 0 && part > 0) return "<1%";
  return `${rounded === 100 && part < whole ? 99 : rounded}%`;
}

/** Turns what any keyboard types, such as full-width digits, into lower-case ASCII. */
export function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().trim();
}

/** The words for 0 to 8, as they stand before a noun. */
export const NUMBER_WORDS: readonly string[] =
  "no one two three four five six seven eight".split(" ");

/** A small number as a word, with "no" for 0. */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? `${count}`;
}

/** "no bulls", "one bull", "two bulls" */
export function countInWords(count: number, noun: string): string {
  return counted(count, noun).replace(/^\d+/, numberWord(count));
}
