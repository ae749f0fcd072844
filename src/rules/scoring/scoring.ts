import type { Alphabet } from "../symbols.ts";

/** Which part of a reply something counts; the rest is what the other two leave. */
type ReplyPart = "exact" | "near" | "rest";

/** One kind of mark that a reply is drawn with. */
export interface ReplyMark {
  readonly counts: ReplyPart;
  readonly glyph: string;
  /** What one is called: "bull". */
  readonly name: string;
  /** What stands over a column of them: "Bulls". */
  readonly heading: string;
  /** What it means in a few words, if its name does not say. */
  readonly legend?: string;
  readonly meaning: string;
  /** Whether it says that a symbol belongs in another place. */
  readonly meansElsewhere?: boolean;
}

/** What a scoring may know of the rules that it is a part of. */
export interface ScoredCodes extends Alphabet {
  readonly length: number;
  readonly guesses: { readonly repeats: boolean };
  readonly isTotalFirst: boolean;
  readonly scoring: Scoring;
}

/** A reply explained to a newcomer, in terms of the guess that got it. */
export interface SpeltOut {
  /** What the reply says, in whole sentences. */
  readonly meaning: string;
  /** What the next guess must do to fit it, to follow "Try a guess that". */
  readonly advice?: string;
  /** What it shows about every symbol of the guess, if it leaves no doubt about that. */
  readonly allAre?: "in" | "out";
}

/** A way to score a guess, with all that the rest of the program may know of it. */
export interface Scoring {
  readonly title: string;
  readonly description: string;
  /** What a saved game says that its replies are in. */
  readonly repliesIn: string;

  /** Whether renaming the symbols in both codes keeps every reply. */
  readonly renamesSymbols: boolean;
  /** Whether shuffling the places in both codes does. */
  readonly shufflesPlaces: boolean;
  /**
   * Whether a reply also counts the symbols that the codes share. A place then
   * scores only if it is right, and the solver's family bounds hold.
   */
  readonly countsShared: boolean;
  /** What one place adds to the `Reply`. */
  placeScore(guessed: number, actual: number, length: number): number;
  /** The near count once the order of the symbols is reversed, if that is a symmetry. */
  mirroredNear?(exact: number, near: number, rules: ScoredCodes): number;
  /** Why counts that fit the length can still be no reply. */
  whyImpossible?(
    exact: number,
    near: number,
    rules: ScoredCodes,
  ): string | undefined;

  /** The short form, for JSON and stored games. */
  format(exact: number, near: number, rules: ScoredCodes): string;
  /** The form for the fixed lines of plain mode. */
  describe(exact: number, near: number, rules: ScoredCodes): string;
  /** A sentence that `read` takes, for someone who does not know the game's terms. */
  sentence(exact: number, near: number, rules: ScoredCodes): string;
  /** Explains a reply. `those` names the symbols of its guess: "the digits 1, 2, 3 and 4". */
  spellOut(
    exact: number,
    near: number,
    those: string,
    rules: ScoredCodes,
  ): SpeltOut;
  /** Whether the form of `describe` is signs, which a screen reader also needs in words. */
  readonly inSigns: boolean;
  /** @throws {InputError} if the text is no reply, or is unclear. */
  read(text: string, rules: ScoredCodes): [exact: number, near: number];
  /** The characters that a spelling of a reply may have. */
  readonly keys: RegExp;
  /** How to type a reply, in a few words. */
  howToType(rules: ScoredCodes): string;

  /** The marks of a reply, in the order that they are drawn. */
  marks(rules: ScoredCodes): readonly ReplyMark[];
  /** The part of the reply that each place of a guess earns, and why. */
  explain(
    guess: readonly number[],
    secret: readonly number[],
    rules: ScoredCodes,
  ): [ReplyPart, string][];
}

/** The reason that every scoring gives for a right place. */
export const RIGHT_PLACE = "is in the right place";
