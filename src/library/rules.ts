import { formatCode, parseCode } from "../rules/code.ts";
import { formatReply, parseReply } from "../rules/reply.ts";
import { RULE_SETS } from "../rules/rule_sets.ts";
import { Rules as EngineRules } from "../rules/rules.ts";
import type { RulesSpec } from "../rules/rules.ts";
import { score } from "../rules/score.ts";
import { SCORINGS } from "../rules/scoring/scorings.ts";
import { parseSymbols } from "../rules/symbols.ts";
import { Candidates as EngineCandidates } from "../solver/mod.ts";
import { engineCandidates, engineRules, nameIn } from "./engine.ts";

/** Changes to a rule set. Each is the command line's flag of that name. */
export interface RulesOptions {
  /** How many symbols a code has, 1 to 8. */
  readonly length?: number;
  /** 2 to 36 letters or digits, or ranges such as "0-9a-f". */
  readonly symbols?: string;
  /** Whether a code may repeat a symbol. */
  readonly repeats?: boolean;
  /** "bulls", "order" or "exact". */
  readonly scoring?: string;
  /** How many guesses are allowed, 1 to 99. */
  readonly rounds?: number;
  /** Whether no code begins with 0. */
  readonly noLeadingZero?: boolean;
  /** Whether any word over the symbols is a guess. */
  readonly freeGuesses?: boolean;
}

/** A guess and the reply that it earned. */
export interface Move {
  /** Such as "1234". */
  readonly guess: string;
  /** Such as "1b2c", "<<=>" or "2". */
  readonly reply: string;
}

/** Which codes exist, how guesses are scored, and how many are allowed. */
export class Rules {
  /** How many symbols a code has. */
  readonly length: number;
  /** The symbols, written out. */
  readonly symbols: string;
  /** How many guesses are allowed. */
  readonly rounds: number;

  /**
   * Takes "bulls", "hex", "letters", "mastermind" or "super", with any changes.
   * @throws {InputError} if the rules are impossible or past a limit.
   */
  constructor(name = "bulls", changes: RulesOptions = {}) {
    const base: RulesSpec = RULE_SETS[nameIn(RULE_SETS, name)];
    const {
      length = base.length,
      symbols = base.symbols,
      repeats = base.repeats,
      scoring = base.scoring,
      rounds = base.rounds,
    } = changes;
    const spec = {
      ...changes,
      length,
      symbols: parseSymbols(symbols),
      repeats,
      scoring: nameIn(SCORINGS, scoring),
      rounds,
    };
    engineRules(this, new EngineRules(spec));
    this.length = length;
    this.symbols = spec.symbols;
    this.rounds = rounds;
  }

  /**
   * The reply that a guess earns against a secret.
   * @throws {InputError} if either is no code.
   */
  score(guess: string, secret: string): string {
    const rules = engineRules(this);
    return formatReply(
      rules,
      score(
        rules,
        parseCode(rules, guess),
        parseCode(rules, secret, "secrets"),
      ),
    );
  }
}

/** The secrets that agree with some moves, in rising order. They never change. */
export class Candidates implements Iterable<string> {
  /** The rules that they are under. */
  readonly rules: Rules;

  /**
   * Without moves, every secret is a candidate.
   * @throws {InputError} if a guess or a reply is invalid.
   */
  constructor(rules: Rules, moves: readonly Move[] = []) {
    const inner = engineRules(rules);
    this.rules = rules;
    engineCandidates(
      this,
      EngineCandidates.of(
        inner,
        moves.map(({ guess, reply }) => ({
          guess: parseCode(inner, guess),
          reply: parseReply(inner, reply),
        })),
      ),
    );
  }

  /** How many there are: none, if the moves contradict each other. */
  get size(): number {
    return engineCandidates(this).size;
  }

  /** The moves that they agree with. */
  get moves(): Move[] {
    const { rules, moves } = engineCandidates(this);
    return moves.map(({ guess, reply }) => ({
      guess: formatCode(rules, guess),
      reply: formatReply(rules, reply),
    }));
  }

  /**
   * How many of them would give each reply to a guess.
   * @throws {InputError} if it is no code.
   */
  groupSizes(guess: string): Map<string, number> {
    const inner = engineCandidates(this);
    const sizes = [
      ...inner.groupSizes(parseCode(inner.rules, guess)).entries(),
    ];
    return new Map(
      sizes.filter(([, size]) => size > 0).map((
        [reply, size],
      ) => [formatReply(inner.rules, reply), size]),
    );
  }

  /** Yields each of them. */
  *[Symbol.iterator](): Generator<string, void> {
    const { rules, codes } = engineCandidates(this);
    for (const code of codes) yield formatCode(rules, code);
  }
}
