// Writes the strategies in data/ that Expert plays. Arguments, such as super-consistent, choose some of them.
import { Rules } from "../src/rules/rules.ts";
import { Candidates } from "../src/solver/candidates/candidates.ts";
import { Optimizer } from "../src/solver/exact/optimizer.ts";
import { type BookFile, toBookNode } from "../src/solver/strategy/book.ts";
import { tallyOf } from "../src/solver/strategy/strategy.ts";
import { BOOKS, loadBook } from "../src/storage/books.ts";
import { complete } from "../src/support/steps.ts";

/** For rules that are beyond a proof: how long to search, and any round limit tighter than their own. */
const SEARCHES: Readonly<Record<string, { effort: number; limit?: number }>> = {
  "super": { effort: 2000, limit: 7 },
  "super-consistent": { effort: 900 },
};

const NAMES = Object.keys(BOOKS).flatMap((
  family,
) => [family, `${family}-consistent`]);

const names = Deno.args.length > 0 ? Deno.args : NAMES;
if (!names.every((name) => NAMES.includes(name))) {
  console.error(`The books are: ${NAMES.join(" ")}`);
  Deno.exit(2);
}
for (const name of names) {
  const family = name.replace(/-consistent$/, "");
  await makeBook(name, new Rules(BOOKS[family].rules), family !== name);
}

async function makeBook(
  name: string,
  rules: Rules,
  consistent: boolean,
): Promise<void> {
  const path = `data/${name}.json`;
  const all = Candidates.of(rules);
  const { best: { strategy }, proven } = bestFor(name, all, consistent);
  const { total, worst } = tallyOf(all, strategy!);

  // A tree that is only as good would change Expert's games for nothing.
  const [shipped] =
    (await loadBook(rules, consistent).catch(() => undefined))?.entriesAfter(
      [],
    ) ?? [];
  if (shipped && (shipped.total() - total || shipped.worst - worst) <= 0) {
    return console.log(
      `${path}: total ${shipped.total()} stands, against ${total}`,
    );
  }
  const file: BookFile = { total, proven, tree: toBookNode(rules, strategy!) };
  Deno.writeTextFileSync(path, `${JSON.stringify(file)}\n`);
  console.log(`${path}: total ${total}, worst ${worst}`);
}

function bestFor(
  name: string,
  all: Candidates,
  consistent: boolean,
): Optimizer {
  const { effort, limit = Infinity } = SEARCHES[name] ?? {};
  const { rounds } = all.rules;
  const optimize = (rounds: number): Optimizer => {
    const optimizer = new Optimizer(all, { consistent, rounds });
    complete(
      effort ? optimizer.improve(effort) : optimizer.prove(),
    );
    return optimizer;
  };
  // A proven tree serves any round limit that it fits, so it must be the best with no limit at all.
  const first = optimize(limit);
  const limited = tallyOf(all, first.best.strategy!).worst <= rounds
    ? first
    : optimize(rounds);
  return limited.best.total === first.best.total ? limited : first;
}
