import { InputError } from "../support/errors.ts";
import { folded, quoted } from "../support/words.ts";

const USUAL_COLORS = "red green blue yellow orange purple white black".split(
  " ",
);
const FEWEST_USUAL = 6;

/** The symbols that stand for the pegs of a set, in order. */
export const PEG_SYMBOLS = "1234567890";

/** The colours of Mastermind's pegs, where the symbols are 1-6, 1-7 or 1-8. */
export function usualColors(symbols: string): readonly string[] | undefined {
  const colors = USUAL_COLORS.slice(0, symbols.length);
  const arePegs = symbols === PEG_SYMBOLS.slice(0, colors.length);
  return arePegs && colors.length >= FEWEST_USUAL ? colors : undefined;
}

/**
 * Reads the colours of a physical set: "red,white,pink".
 * @throws {InputError} unless they are 2 to 10 different names.
 */
export function parseColors(text: string): string[] {
  const colors = folded(text).split(/[,;]/.test(text) ? /[,;]/ : /\s/).flatMap(
    (part) => {
      const words = part.match(/\S+/g) ?? [];
      // "Dark blue" is one colour, but "red blue" is two.
      return words.every((word) => USUAL_COLORS.includes(word))
        ? words
        : words.join(" ");
    },
  );
  const odd = colors.find((color) =>
    !/^\p{L}{1,12}( \p{L}{1,12})?$/u.test(color)
  );
  if (odd) {
    throw new InputError(
      `A colour is one or two words of up to 12 letters, not ${quoted(odd)}.`,
    );
  }
  const twice = colors.find((color, i) => colors.indexOf(color) < i);
  if (twice) throw new InputError(`The colours have ${twice} twice.`);
  if (colors.length < 2 || colors.length > PEG_SYMBOLS.length) {
    throw new InputError(
      `Name 2 to ${PEG_SYMBOLS.length} colours, as in red,white,blue.`,
    );
  }
  return colors;
}

/** The colours that an initial may mean. Black is K, and B only if none other is. */
export function colorsByInitial(
  colors: readonly string[],
  initial: string,
): string[] {
  const meant = colors.filter((color) =>
    (color === "black" ? "k" : color[0]) === initial
  );
  return meant.length > 0
    ? meant
    : colors.filter((color) => color[0] === initial);
}

/**
 * The pegs that a word stands for: a colour's name, a run of initials, or the
 * start of just one name. Undefined if it is none of them.
 */
export function readPegs(
  colors: readonly string[],
  word: string,
): number[] | undefined {
  if (colors.includes(word)) return [colors.indexOf(word)];
  const started = colors.filter((color) => color.startsWith(word));
  const meant = Array.from(word, (initial) => colorsByInitial(colors, initial));
  if (meant.every(({ length }) => length === 1)) {
    return meant.map(([color]) => colors.indexOf(color));
  }
  return started.length === 1 ? [colors.indexOf(started[0])] : undefined;
}
