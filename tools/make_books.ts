// Writes the proven strategies in data/ that Expert plays.
import { RULE_SETS } from "../src/rules/rule_sets.ts";
import { Rules } from "../src/rules/rules.ts";
import { Candidates } from "../src/solver/candidates/candidates.ts";
import { Optimizer } from "../src/solver/exact/optimizer.ts";
import { type BookFile, toBookNode } from "../src/solver/strategy/book.ts";
import { tallyOf } from "../src/solver/strategy/strategy.ts";
import { BOOK_NAMES } from "../src/storage/books.ts";
import { complete } from "../src/support/steps.ts";

for (const name of BOOK_NAMES) {
  const rules = new Rules(RULE_SETS[name]);
  const all = Candidates.of(rules);
  for (const consistent of [false, true]) {
    const optimize = (rounds: number) =>
      complete(new Optimizer(all, { consistent, rounds }).run());
    const strategy = optimize(rules.rounds) ?? optimize(Infinity)!;
    const { total, worst } = tallyOf(all, strategy);
    const file: BookFile = {
      total,
      proven: true,
      tree: toBookNode(rules, strategy),
    };
    const path = `data/${name}${consistent ? "-consistent" : ""}.json`;
    Deno.writeTextFileSync(path, `${JSON.stringify(file)}\n`);
    console.log(`${path}: total ${total}, worst ${worst}`);
  }
}
