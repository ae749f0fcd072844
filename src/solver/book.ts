import { formatCode, parseCode } from "../rules/code.ts";
import type { Move } from "../rules/move.ts";
import type { Random } from "../rules/random.ts";
import { formatReply } from "../rules/reply.ts";
import type { Code, Rules } from "../rules/rules.ts";
import { makeReply, replyCounts } from "../rules/scoring.ts";
import { closed, relabel, relabellings } from "./relabelling.ts";
import type { Strategy } from "./strategy.ts";

/** A strategy in compact JSON: a last guess, or a guess and its branches. */
export type BookNode = string | [guess: string, next: Record<string, BookNode>];

/** Writes a strategy in the compact form. */
export function toBookNode(rules: Rules, { guess, next }: Strategy): BookNode {
  const code = formatCode(rules, guess);
  if (next.size === 0) return code;
  const branches = [...next].map((
    [reply, branch],
  ) => [formatReply(rules, reply), toBookNode(rules, branch)]);
  return [code, Object.fromEntries(branches)];
}

/** A proven strategy, which serves any game that is a relabelling of it. */
export class Book {
  /** The guesses that it takes over all secrets. */
  readonly total: number;
  readonly #rules: Rules;
  readonly #root: BookNode;

  constructor(rules: Rules, root: BookNode, total: number) {
    this.total = total;
    this.#rules = rules;
    this.#root = root;
  }

  /**
   * The book's guess after some moves, under a random fitting relabelling or
   * else the first. Order scoring can also be read with the symbols reversed,
   * which may give a second guess. There is none once a game has left the book.
   */
  guessesAfter(moves: readonly Move[], random?: Random): Code[] {
    const guesses = [this.#guessAfter(moves, random)];
    if (this.#rules.scoring === "order") {
      const guess = this.#guessAfter(
        moves.map((m) => this.#mirrored(m)),
        random,
      );
      if (guess !== undefined) guesses.push(this.#reversed(guess));
    }
    return guesses.filter((guess) => guess !== undefined);
  }

  #guessAfter(moves: readonly Move[], random?: Random): Code | undefined {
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
    return relabel(rules, way, guessAt(node));
  }

  #mirrored({ guess, reply }: Move): Move {
    const rules = this.#rules;
    const [equal, less] = replyCounts(rules, reply);
    return {
      guess: this.#reversed(guess),
      reply: makeReply(rules, equal, rules.length - equal - less),
    };
  }

  #reversed(code: Code): Code {
    const last = this.#rules.symbols.length - 1;
    return this.#rules.pack(this.#rules.unpack(code).map((s) => last - s));
  }
}
