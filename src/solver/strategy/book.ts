import { type Code, formatCode, parseCode } from "../../rules/code.ts";
import { NO_SYMBOL } from "../../rules/code_set.ts";
import type { Move } from "../../rules/move.ts";
import { formatReply, makeReply, replyCounts } from "../../rules/reply.ts";
import type { Rules } from "../../rules/rules.ts";
import { sum } from "../../support/lists.ts";
import type { Random } from "../../support/random.ts";
import { Candidates } from "../candidates/candidates.ts";
import { closed, relabel, relabellings } from "../symmetry/relabelling.ts";
import { branchesOf, type Strategy } from "./strategy.ts";

/** A strategy in compact JSON: a last guess, or a guess and its branches. */
export type BookNode = string | [guess: string, next: Record<string, BookNode>];

/** A shipped strategy, as `deno task data:books` writes it. */
export interface BookFile {
  /** The guesses that it takes over all secrets. */
  readonly total: number;
  /** Whether no strategy takes fewer. */
  readonly proven: boolean;
  readonly tree: BookNode;
}

/** What a book says in one position. */
interface BookEntry {
  readonly guess: Code;
  /** The most guesses that the book needs from here, this one included. */
  readonly worst: number;
  /** The guesses that it takes from here, over all the candidates. */
  total(): number;
}

/** Writes a strategy in the compact form. */
export function toBookNode(rules: Rules, { guess, next }: Strategy): BookNode {
  const code = formatCode(rules, guess);
  if (next.size === 0) return code;
  const branches = [...next].map((
    [reply, branch],
  ) => [formatReply(rules, reply), toBookNode(rules, branch)]);
  return [code, Object.fromEntries(branches)];
}

/** A stored strategy, which serves any game that is a relabelling of it. */
export class Book {
  /** The guesses that it takes over all secrets. */
  readonly total: number;
  readonly proven: boolean;
  readonly #rules: Rules;
  readonly #root: BookNode;

  constructor(rules: Rules, { total, proven, tree }: BookFile) {
    this.total = total;
    this.proven = proven;
    this.#rules = rules;
    this.#root = tree;
  }

  /**
   * The book's guess after some moves, under a random fitting relabelling or
   * else the first. Some scorings can also be read with the symbols reversed,
   * which may give a second guess. There is none once a game has left the book.
   */
  entriesAfter(moves: readonly Move[], random?: Random): BookEntry[] {
    const entries = [
      this.#entryAfter(moves, random),
      this.#mirroredEntryAfter(moves, random),
    ];
    return entries.filter((entry) => entry !== undefined);
  }

  #entryAfter(moves: readonly Move[], random?: Random): BookEntry | undefined {
    const rules = this.#rules;
    const guessAt = (node: BookNode): Code =>
      parseCode(rules, typeof node === "string" ? node : node[0]);
    const path: Code[] = [];
    let node: BookNode | undefined = this.#root;
    for (const { reply } of moves) {
      if (typeof node !== "object") return undefined;
      path.push(guessAt(node));
      node = node[1][formatReply(rules, reply)];
    }
    const ways = relabellings(rules, path, moves.map(({ guess }) => guess));
    if (!node || ways.length === 0) return undefined;
    const way = closed(random?.pick(ways) ?? ways[0], random);
    const own = path.map((guess, i) => ({ guess, reply: moves[i].reply }));
    const here = node;
    return {
      guess: relabel(rules, way, guessAt(here)),
      worst: heightOf(here),
      total: () =>
        moves.length > 0
          ? totalOf(Candidates.of(rules, own), here)
          : this.total,
    };
  }

  #mirroredEntryAfter(
    moves: readonly Move[],
    random?: Random,
  ): BookEntry | undefined {
    const rules = this.#rules;
    const { mirroredNear } = rules.scoring;
    if (!mirroredNear || rules.secrets.neverFirst !== NO_SYMBOL) {
      return undefined;
    }
    const last = rules.symbols.length - 1;
    const reversed = (code: Code): Code =>
      rules.pack(rules.unpack(code).map((symbol) => last - symbol));
    const mirrored = moves.map(({ guess, reply }) => {
      const [exact, near] = replyCounts(rules, reply);
      return {
        guess: reversed(guess),
        reply: makeReply(rules, exact, mirroredNear(exact, near, rules)),
      };
    });
    const entry = this.#entryAfter(mirrored, random);
    return entry && { ...entry, guess: reversed(entry.guess) };
  }
}

/** The games of a history pass through the same few nodes. */
const totals = new WeakMap<object, number>();

function totalOf(candidates: Candidates, node: BookNode): number {
  if (typeof node === "string") return 1;
  if (totals.has(node)) return totals.get(node)!;
  const { rules, size } = candidates;
  const groups = branchesOf(candidates, parseCode(rules, node[0]));
  const rest = [...groups].map(([reply, group]) =>
    totalOf(group, node[1][formatReply(rules, reply)])
  );
  const total = size + sum(rest);
  totals.set(node, total);
  return total;
}

function heightOf(node: BookNode): number {
  return typeof node === "string"
    ? 1
    : 1 + Math.max(...Object.values(node[1]).map(heightOf));
}
