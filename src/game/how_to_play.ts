import { type Code, formatCode } from "../rules/code.ts";
import { codesInWords } from "../rules/describe.ts";
import { score } from "../rules/move.ts";
import { type Reply, replyInWords } from "../rules/reply.ts";
import type { Rules } from "../rules/rules.ts";
import type { ReplyMark } from "../rules/scoring/scoring.ts";
import { nounOf } from "../rules/symbols.ts";
import { range, withoutGaps } from "../support/lists.ts";
import { Random } from "../support/random.ts";
import { capitalized, counted, listed, ordinal } from "../support/words.ts";
import type { Log } from "./log.ts";
import { modeOf } from "./modes.ts";

/** A guess scored against a secret, place by place. */
export interface Example {
  readonly secret: Code;
  readonly guess: Code;
  readonly reply: Reply;
  /** For each place: the mark that it earns, if any, and why. */
  readonly places: readonly {
    readonly mark?: ReplyMark;
    readonly reason: string;
  }[];
}

const TRIES_FOR_EXAMPLE = 200;

/** What a code is, in one sentence. */
export function codeSentence({ spec, colors }: Rules): string {
  if (!colors || spec.freeGuesses || spec.noLeadingZero) {
    return `A code is ${codesInWords(spec)}.`;
  }
  const pegs = `${
    counted(spec.length, "peg")
  }, chosen from ${colors.length} colours`;
  const kind = spec.repeats ? "A colour may repeat." : "No colour repeats.";
  return `A code is ${pegs}. ${kind}`;
}

/** What the help says about one game: its rules, and the goal of its mode. */
export interface HowToPlay {
  readonly rules: Rules;
  readonly title: string;
  /** What there is to do, and whatever is special about this game. */
  readonly task: string;
}

export function howToPlay(
  log: Pick<Log, "rules" | "mode"> & Partial<Log>,
): HowToPlay {
  const { rules, consistent, even } = log;
  const { title, howToPlay, options, command } = modeOf(log);
  const verb = rules.rounds === 1 ? "is" : "are";
  const rounds = `${verb} ${counted(rules.rounds, "round")}`;
  const task = withoutGaps([
    codeSentence(rules),
    howToPlay,
    command && options.includes("rounds") && `There ${rounds}.`,
    even && "The computer still gets its turn after your winning guess.",
    consistent && options.includes("consistent") &&
    "Hard mode: each guess must fit all replies so far.",
  ]).join(" ");
  return { rules, title, task };
}

/** What each mark of a reply means: "Bull: right digit, right place." */
export function markSentences(rules: Rules): string[] {
  const { inSigns } = rules.scoring;
  return rules.scoring.marks(rules).map(({ name, glyph, meaning }) =>
    inSigns
      ? `Each ${glyph} means that ${meaning}.`
      : `${capitalized(name)}: ${meaning}.`
  );
}

/** Newcomers often think that each mark belongs to a place. */
export function noPlacesSentence(): string {
  return `A reply tells you how many, but never which ones.`;
}

/** Scores a guess against a secret, place by place. */
export function exampleOf(rules: Rules, secret: Code, guess: Code): Example {
  const marks = rules.scoring.marks(rules);
  const [guessed, hidden] = [guess, secret].map((code) => rules.unpack(code));
  const places = rules.scoring.explain(guessed, hidden, rules).map((
    [part, reason],
  ) => ({ mark: marks.find(({ counts }) => counts === part), reason }));
  return { secret, guess, reply: score(rules, guess, secret), places };
}

/** A sentence for each place of an example. */
export function placeByPlace(
  rules: Rules,
  { guess, places }: Example,
): string[] {
  const symbols = formatCode(rules, guess);
  return places.map(({ mark, reason }, i) =>
    `Your ${ordinal(i)} ${nounOf(rules)}, ${symbols[i]}, ${reason}${
      mark ? ` (${mark.name})` : ""
    }.`
  );
}

/** An example in which the places earn as many different things as they can. */
export function workedExample(rules: Rules): Example {
  const random = new Random("example");
  const examples = range(TRIES_FOR_EXAMPLE).map(() =>
    exampleOf(rules, rules.secrets.draw(random), rules.secrets.draw(random))
  );
  const variety = ({ places }: Example): number =>
    new Set(places.map(({ mark }) => mark)).size;
  return examples.reduce((best, example) =>
    variety(example) > variety(best) ? example : best
  );
}

/** The rules in whole sentences, for plain mode. */
export function rulesSentences(how: HowToPlay): string[] {
  const { rules } = how;
  const example = workedExample(rules);
  const secret = formatCode(rules, example.secret);
  const guess = formatCode(rules, example.guess);
  const reply = replyInWords(rules, example.reply);
  return [
    ...introduction(how),
    `If the secret is ${secret}, the guess ${guess} gets ${reply}:`,
    ...placeByPlace(rules, example),
  ];
}

/** The few lines that a plain game opens with. */
export function introduction({ rules, task }: HowToPlay): string[] {
  const pegs = rules.colors?.map((color, i) => `${rules.symbols[i]} ${color}`);
  return [
    task,
    ...pegs ? [`The pegs are ${listed(pegs, "and")}.`] : [],
    [...markSentences(rules), noPlacesSentence()].join(" "),
  ];
}
