import type { Code } from "../rules/code.ts";
import { Candidates } from "../solver/mod.ts";
import { Ai, type Odds } from "./ai.ts";

/** Guesses any code at random, even one that it has tried. */
export class EasyAi extends Ai {
  override guess(candidates: Candidates): Code {
    return candidates.rules.guesses.draw(this.randomFor(candidates));
  }

  override oddsOfWinning({ rules }: Candidates): Odds {
    return { oneIn: rules.guesses.count };
  }
}

/** Guesses at random, but never the same code twice. */
export class MediumAi extends Ai {
  override guess(candidates: Candidates): Code {
    const { rules, moves } = candidates;
    const random = this.randomFor(candidates);
    while (true) {
      const code = rules.guesses.draw(random);
      if (moves.every((move) => move.guess !== code)) return code;
    }
  }

  override oddsOfWinning({ rules, moves }: Candidates): Odds {
    return { oneIn: rules.guesses.count - moves.length };
  }
}

const MEMORY = 3;
/** Drawing until a code fits is quicker than listing all that do, up to here. */
const MOST_DRAWS = 5000;

/** Guesses evenly among the untried codes that fit its last three replies. */
export class CasualAi extends Ai {
  override guess(candidates: Candidates): Code {
    const { rules, guesses } = candidates;
    const random = this.randomFor(candidates);
    const plausible = fittingLatestReplies(candidates);
    const draws = Math.min(MOST_DRAWS, rules.secrets.count >> 6);
    for (let drawn = 0;; drawn++) {
      const code = drawn < draws
        ? rules.secrets.draw(random)
        : random.pick(plausible.codes);
      if (plausible.has(code) && !guesses.includes(code)) return code;
    }
  }

  override oddsOfWinning(candidates: Candidates): Odds {
    const plausible = fittingLatestReplies(candidates);
    const tried = candidates.guesses.filter((code) => plausible.has(code));
    return { oneIn: plausible.size - tried.length };
  }
}

function fittingLatestReplies({ rules, moves }: Candidates): Candidates {
  return Candidates.of(rules, moves.slice(-MEMORY));
}

/** Guesses evenly at random among the candidates. */
export class HardAi extends Ai {
  override guess(candidates: Candidates): Code {
    return this.anyOf(candidates);
  }

  override oddsOfWinning({ size }: Candidates): Odds {
    return { oneIn: size };
  }
}
