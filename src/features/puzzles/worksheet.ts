import { solutionLines } from "../../coach/hints/solution.ts";
import { codeSentence } from "../../game/how_to_play.ts";
import type { GameLog } from "../../game/modes.ts";
import type { ProofStep } from "../../reasoning/proof_step.ts";
import { describeCode, spellCode } from "../../rules/code.ts";
import { replySentence } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { nounOf } from "../../rules/symbols.ts";
import { range, withoutGaps } from "../../support/lists.ts";
import { listed } from "../../support/words.ts";
import { flow, indented } from "../../ui/layout.ts";
import { wrap } from "../../ui/wrap.ts";

/** A puzzle, and the steps that solve it. */
export interface SolvedPuzzle {
  readonly log: GameLog;
  readonly steps: readonly ProofStep[];
}

/** What A4 and Letter paper hold in a 10-point fixed font, within usual margins. */
const WIDTH = 72;
const PAGE_LINES = 56;
/** A printer begins a new page at this character. */
const NEW_PAGE = "\f";
const LINES_TO_WORK = 4;
/** Where an indented line goes on, if it is too long. */
const HANGING = 5;
/** The strip of symbols starts in this column, beside the puzzle's name. */
const STRIP_COLUMN = 19;
const STRIP_LABEL = "Cross out: ";

/** Lines that stay on one page. */
type Block = string[];

/** Puzzles to print, and after them their answers on pages of their own. */
export function worksheet(
  puzzles: readonly SolvedPuzzle[],
  seed: number,
  example?: SolvedPuzzle,
): string[] {
  const { rules } = puzzles[0].log;
  const name = (i: number): string => `Puzzle ${i + 1} of ${puzzles.length}`;
  const grades = new Set(
    [puzzles[0], puzzles.at(-1)!].map(({ log }) => log.difficulty),
  );
  const title = `Crack the code (${[...grades].join(" to ")}, seed ${seed})`;
  const questions = withoutGaps([
    [title, "", `Name: ${"_".repeat(40)}`, "", ...instructions(rules)],
    example &&
    ["Worked example", ...clueLines(example.log), "", ...solution(example)],
    ...puzzles.map(({ log }, i) => question(name(i), log)),
  ]);
  const preface = [
    `Answers to ${title}`,
    'To "suppose" is to try something out, and see whether it can be true.',
    "",
  ];
  const answers = puzzles.map((puzzle, i) => [
    ...i === 0 ? preface : [],
    `${name(i)}: ${describeCode(rules, puzzle.log.secret!)}`,
    ...solution(puzzle),
  ]);
  return [...pagesOf(questions), ...pagesOf(answers)].flatMap((lines, i) =>
    i === 0 ? lines : lines.with(0, NEW_PAGE + lines[0])
  );
}

function pagesOf(blocks: readonly Block[]): string[][] {
  const pages: string[][] = [];
  for (const block of blocks) {
    const page = pages.at(-1);
    const spaced = ["", ...block.flatMap(fitted)];
    if (page && page.length + spaced.length <= PAGE_LINES) page.push(...spaced);
    else pages.push(spaced.slice(1));
  }
  return pages;
}

function fitted(line: string): string[] {
  if (line.length <= WIDTH) return [line];
  const indent = line.search(/\S/);
  const hanging = indent > 0 ? HANGING : 0;
  const [first, ...rest] = wrap(line.trim(), WIDTH - hanging);
  return [...indented([first], indent), ...indented(rest, hanging)];
}

function instructions(rules: Rules): string[] {
  const colors = rules.colors?.map((color, i) =>
    `${color} (${rules.symbols[i]})`
  );
  const noun = nounOf(rules);
  const secret = codeSentence(rules);
  const kind = colors ? "colour" : noun;
  return withoutGaps([
    `${secret} Each clue is a guess at it, with how close that guess is. ` +
    `It never says which ${noun}s it means. Exactly one code fits all the clues of a puzzle.`,
    rules.scoring.countsShared &&
    `A ${kind} is "in" if the code has it, and "out" if not.`,
    rules.scoring.inSigns &&
    `Each ${noun} is compared with the code's ${noun} in the same place. It is "too low" if it comes earlier in ${rules.symbols}, and "too high" if it comes later.`,
    colors && `The colours are ${listed(colors, "and")}.`,
  ]);
}

function question(name: string, log: GameLog): Block {
  const { colors, symbols, length } = log.rules;
  const room = WIDTH - STRIP_COLUMN - STRIP_LABEL.length;
  const strip = flow(colors ?? [...symbols], room, 2);
  return [
    ...strip.map((line, i) =>
      (i === 0 ? name : "").padEnd(STRIP_COLUMN) + STRIP_LABEL + line
    ),
    "",
    ...clueLines(log),
    ...range(LINES_TO_WORK).map(() => ""),
    `  Answer: ${range(length).map(() => "___").join(" ")}`,
  ];
}

/** A long clue breaks after its guess, so that it reads well and can be pasted into `solve`. */
function clueLines({ rules, clues = [] }: GameLog): string[] {
  return clues.flatMap(({ guess, reply }, i) => {
    const lead = `  Clue ${i + 1}: ${spellCode(rules, guess)} -`;
    const sentence = `${replySentence(rules, reply)}.`;
    const line = `${lead} ${sentence}`;
    return line.length <= WIDTH
      ? line
      : [lead, ...indented([sentence], HANGING)];
  });
}

function solution({ log, steps }: SolvedPuzzle): string[] {
  return indented(solutionLines(log.rules, steps), 2);
}
