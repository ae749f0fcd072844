// Writes the strategies in data/ that Expert plays. Arguments choose some of them.
import { Rules } from "../src/rules/rules.ts";
import { Candidates } from "../src/solver/candidates/candidates.ts";
import { MOST_EXACT_CODES } from "../src/solver/exact/exact_search.ts";
import { Optimizer } from "../src/solver/exact/optimizer.ts";
import { type BookFile, toBookNode } from "../src/solver/strategy/book.ts";
import { tallyOf } from "../src/solver/strategy/strategy.ts";
import { BOOKS, loadBook } from "../src/storage/books.ts";
import { complete } from "../src/support/steps.ts";

/** For rules that are beyond a proof. */
const EFFORT = 900;

for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(BOOKS)) {
  const rules = new Rules(BOOKS[name].rules);
  const all = Candidates.of(rules);
  for (const consistent of BOOKS[name].consistent ? [false, true] : [false]) {
    const optimize = (rounds: number): Optimizer => {
      const optimizer = new Optimizer(all, { consistent, rounds });
      complete(
        rules.guesses.count > MOST_EXACT_CODES
          ? optimizer.improve(EFFORT)
          : optimizer.prove(),
      );
      return optimizer;
    };
    // A tree serves any round limit that it fits, so it must be the best with no limit at all.
    const free = optimize(Infinity);
    const fitsLimit = tallyOf(all, free.best.strategy!).worst <= rules.rounds;
    const limited = fitsLimit ? free : optimize(rules.rounds);
    const { best: { strategy, total }, proven } =
      limited.best.total === free.best.total ? limited : free;
    const file: BookFile = {
      total,
      proven,
      tree: toBookNode(rules, strategy!),
    };
    const path = `data/${name}${consistent ? "-consistent" : ""}.json`;
    // A tree that is only as good would change Expert's games for nothing.
    const shipped = await loadBook(rules, consistent).catch(() => undefined);
    if (shipped && shipped.total <= total) {
      console.log(`${path}: total ${shipped.total} stands`);
      continue;
    }
    Deno.writeTextFileSync(path, `${JSON.stringify(file)}\n`);
    console.log(
      `${path}: total ${total}, worst ${tallyOf(all, strategy!).worst}`,
    );
  }
}
