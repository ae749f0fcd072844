// Writes data/hexadecimals.txt: different hex codes, drawn evenly.
import { formatCode } from "../src/rules/code.ts";
import { RULE_SETS } from "../src/rules/rule_sets.ts";
import { Rules } from "../src/rules/rules.ts";
import { Random } from "../src/support/random.ts";

const SIZE = 3000;

const rules = new Rules(RULE_SETS.hex);
const random = new Random("hexadecimals");
const lines = new Set<string>();
while (lines.size < SIZE) {
  lines.add(`${formatCode(rules, rules.secrets.draw(random))}\n`);
}
Deno.writeTextFileSync("data/hexadecimals.txt", [...lines].sort().join(""));
