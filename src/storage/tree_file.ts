import * as v from "valibot";
import { parseCode } from "../rules/code.ts";
import { parseReply } from "../rules/reply.ts";
import { LIMITS, Rules } from "../rules/rules.ts";
import { spelledOut, type Strategy } from "../solver/mod.ts";
import { Failure, InputError } from "../support/errors.ts";
import { printable, withCommas } from "../support/words.ts";
import { unlessItFails } from "./disk.ts";
import { INTEGER, STORED_RULES, versionUpTo } from "./schemas.ts";

/** A strategy as `optimize --out` writes it. */
export interface TreeFile {
  readonly rules: Rules;
  readonly consistent: boolean;
  /** The most guesses that it claims to need, or null. */
  readonly limit: number | null;
  readonly strategy: Strategy;
}

/** The version of the tree files that this program writes. */
const TREE_VERSION = 3;

/** Ten times the largest tree that `optimize` can write. */
const LARGEST_TREE_MIB = 16;
const MOST_SECRETS = 100_000;

const NODE = v.object({
  guess: v.string(),
  next: v.record(v.string(), v.unknown()),
});
const TREE_FILE = v.object({
  version: versionUpTo(TREE_VERSION),
  rules: STORED_RULES,
  consistent: v.boolean(),
  limit: v.nullable(INTEGER),
  tree: v.object({}),
});

/** Writes a tree file. */
export function formatTreeFile(
  { rules, consistent, limit, strategy }: TreeFile,
): string {
  const tree = spelledOut(rules, strategy);
  const file = { version: TREE_VERSION, rules, consistent, limit, tree };
  return `${JSON.stringify(file)}\n`;
}

/**
 * Reads a tree file.
 * @throws {Failure} if it is none, or is too large or too deep.
 */
export function parseTreeFile(text: string, name: string): TreeFile {
  try {
    if (text.length > LARGEST_TREE_MIB * 2 ** 20) {
      throw new InputError(`It is over the limit of ${LARGEST_TREE_MIB} MiB.`);
    }
    const file = unlessItFails(() => JSON.parse(text));
    if (file?.version > TREE_VERSION) {
      throw new InputError("It is from a newer version of codebreaker.");
    }
    if (!v.is(TREE_FILE, file)) {
      throw new InputError("It is not JSON as optimize --out writes it.");
    }
    const rules = new Rules(file.rules);
    if (rules.secrets.count > MOST_SECRETS) {
      throw new InputError(
        `Its rules are over the limit of ${withCommas(MOST_SECRETS)} codes.`,
      );
    }
    return { ...file, rules, strategy: readNode(rules, file.tree, 1) };
  } catch (error) {
    throw error instanceof InputError
      ? new Failure(`Can't use ${printable(name)}. ${error.message}`)
      : error;
  }
}

function readNode(rules: Rules, node: unknown, depth: number): Strategy {
  if (depth > LIMITS.rounds) {
    throw new InputError(
      `It is deeper than the limit of ${LIMITS.rounds} guesses.`,
    );
  }
  if (!v.is(NODE, node)) {
    throw new InputError(`A node at guess ${depth} is not {"guess", "next"}.`);
  }
  const next = Object.entries(node.next).map(([reply, branch]) =>
    [parseReply(rules, reply), readNode(rules, branch, depth + 1)] as const
  );
  return { guess: parseCode(rules, node.guess), next: new Map(next) };
}
