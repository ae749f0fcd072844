import { bold } from "@std/fmt/colors";
import { type LevelName, LEVELS } from "../../ai/levels.ts";
import {
  type Code,
  describeCode,
  formatCode,
  spellCode,
} from "../../rules/code.ts";
import { rulesTitle } from "../../rules/describe.ts";
import { formatMove } from "../../rules/move.ts";
import { type Reply, replyInWords } from "../../rules/reply.ts";
import { checkCount, type Rules } from "../../rules/rules.ts";
import { checkAlone } from "../../session/flags.ts";
import type { Session } from "../../session/session.ts";
import { admitsRules, type Settings } from "../../session/settings.ts";
import {
  buildStrategy,
  Candidates,
  MOST_EXHAUSTIVE_CODES,
  spelledOut,
  type Strategy,
} from "../../solver/mod.ts";
import { type Fault, replay } from "../../solver/tools.ts";
import { loadBookFor } from "../../storage/books.ts";
import {
  formatTreeFile,
  parseTreeFile,
  type TreeFile,
} from "../../storage/tree_file.ts";
import { Failure, InputError, notBoth } from "../../support/errors.ts";
import { printable, withCommas } from "../../support/words.ts";
import { drawCounts, drawTile } from "../../table/tiles.ts";
import type { Content } from "../../ui/content.ts";
import { aligned, indented, widest } from "../../ui/layout.ts";
import { tallyJson, tallyLines } from "./tally_page.ts";

// The part of `evaluate` that works on a whole tree: one from a file, or a level's own.

const FAULTS: Readonly<Record<Fault["kind"], string>> = {
  missed: "it has no next guess",
  late: "it has used up its limit",
  probe: "it has guessed a code that was ruled out, though it claims not to",
};

/** Plays the strategy in a user's file against every secret, and reports on it. */
export async function evaluateFile(
  path: string,
  settings: Settings,
  session: Session,
): Promise<void> {
  const others = ["ai", "games", "consistent", "opening", "out"] as const;
  checkAlone(session.flags, "tree", others);
  const tree = parseTreeFile(await session.read(path), path);
  if (!admitsRules(settings, tree.rules.spec)) {
    const own = `That tree is for ${rulesTitle(tree.rules.spec)}.`;
    throw new InputError(`${own} Leave out the flags for rules.`);
  }
  // A file has no colours, so they come from the flags.
  await report(printable(path), {
    ...tree,
    rules: settings.areRulesChosen ? settings.rules : tree.rules,
  }, session);
}

/** Spells out a level's whole strategy, to write it or to print its first moves. */
export async function evaluateWhole(
  [level, another]: readonly LevelName[],
  opening: Code | undefined,
  settings: Settings,
  session: Session,
): Promise<void> {
  const { rules, seed, consistent = false } = settings;
  const { title, looksAhead, create } = LEVELS[level];
  const flag = session.flags.out ? "out" : "crib";
  if (another) throw new InputError(`Give one --ai with --${flag}.`);
  if (session.flags.games) throw notBoth(flag, "games");
  if (!looksAhead) {
    throw new InputError(
      `${title} guesses at random, so it has no tree for --${flag}.`,
    );
  }
  checkCount(rules.secrets, `--${flag} takes at most`, MOST_EXHAUSTIVE_CODES);
  const book = await loadBookFor(level, rules, consistent);
  const ai = create({ seed, consistent, book });
  // In a game Expert shuffles its symbols for variety. `advise` does not, so this gives the shipped tree itself.
  const guessAt = (here: Candidates): Code =>
    (here.moves.length === 0 ? opening : undefined) ?? ai.advise(here).guess;
  const strategy = await session.pace(
    buildStrategy(Candidates.of(rules), guessAt),
  );
  const tree = { rules, consistent, limit: null, strategy };
  try {
    await report(title, tree, session);
  } finally {
    await writeTree(tree, session);
  }
}

async function report(
  name: string,
  { rules, consistent, limit, strategy }: TreeFile,
  session: Session,
): Promise<void> {
  const result = await session.pace(
    replay(rules, strategy, { consistent, rounds: limit ?? Infinity }),
  );
  if ("kind" in result) throw failureOf(rules, result);
  const { json, crib } = session.flags;
  const heading = `${name} at ${rulesTitle(rules.spec)}`;
  if (json) {
    session.printJson({
      ...tallyJson(result, false),
      crib: crib && spelledOut(rules, firstMoves(strategy, crib)),
    });
  } else if (crib) {
    const figures = `${result.average.toFixed(3)} guesses on average`;
    const title = `${heading}: ${figures}, ${result.worst} at worst`;
    session.print(
      cribPage(title, rules, strategy, crib),
    );
  } else {
    const against = `against all ${withCommas(result.games)} secrets`;
    session.print(tallyLines(`${heading}, ${against}`, rules, result));
  }
}

function failureOf(rules: Rules, { kind, secret, moves }: Fault): Failure {
  const played = moves.map((move) => formatMove(rules, move)).join(" ");
  const when = played ? `after ${played}` : "at the start";
  const fails = `The tree fails for the secret ${formatCode(rules, secret)}`;
  return new Failure(`${fails}: ${when}, ${FAULTS[kind]}.`);
}

function firstMoves({ guess, next }: Strategy, moves: number): Strategy {
  const kept = new Map<Reply, Strategy>();
  for (const [reply, branch] of moves > 1 ? next : []) {
    kept.set(reply, firstMoves(branch, moves - 1));
  }
  return { guess, next: kept };
}

/** The first moves of a strategy as an outline, to keep beside a physical board. */
function cribPage(
  heading: string,
  rules: Rules,
  strategy: Strategy,
  moves: number,
): Content[] {
  const inWords = (guess: Code): string => describeCode(rules, guess);
  const inPegs = (guess: Code): string => {
    const pegs = rules.unpack(guess).map((symbol) =>
      drawTile(rules, { symbol }, 3)
    );
    return `${pegs.join("")} ${spellCode(rules, guess)}`;
  };
  const outline = (
    writeGuess: typeof inWords,
    writeReply: typeof replyInWords,
  ): string[] => {
    const branches = ({ next }: Strategy, move: number): string[] => {
      if (move > moves) return [];
      const width = widest(
        [...next.keys()].map((reply) => writeReply(rules, reply)),
      );
      const lines = [...next].flatMap(([reply, branch]) => {
        const guess = writeGuess(branch.guess) +
          (branch.next.size === 0 ? " wins" : "");
        return [
          `${aligned(writeReply(rules, reply), width)}  → ${guess}`,
          ...branches(branch, move + 1),
        ];
      });
      return indented(lines, 4);
    };
    return [writeGuess(strategy.guess), ...branches(strategy, 2)];
  };
  return [
    bold(heading),
    "Under each guess, find the reply that it got. Your next guess is beside that.",
    "",
    {
      drawn: outline(rules.colors ? inPegs : inWords, drawCounts),
      told: outline(inWords, replyInWords),
    },
  ];
}

/**
 * Writes a tree to the file of `--out`, if any. If that fails it goes
 * elsewhere, because it may have taken a long search.
 */
export async function writeTree(
  tree: TreeFile,
  session: Session,
): Promise<void> {
  const { out } = session.flags;
  if (!out) return;
  const text = formatTreeFile(tree);
  try {
    (await session.host.outputs()).write(out, text);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${error.message} ${rescue(text, session)}`);
  }
}

function rescue(text: string, session: Session): string {
  const { data } = session.host;
  const name = `tree-${session.now().getTime()}.json`;
  try {
    data.replace(name, text);
    return `The tree is in ${printable(data.pathOf(name))} instead.`;
  } catch {
    return `So here is the tree:\n${text.trim()}`;
  }
}
