import { assertEquals, assertMatch } from "@std/assert";
import { SKILLS } from "../../src/features/course/skills.ts";
import { App, words } from "../support/app.ts";
import { FakeTerminal } from "../support/fake_host.ts";
import { SAYS } from "../wording/screens.ts";

/** Types some lines into --plain at a terminal, or else pipes them in, and gives what is printed. */
async function answering(
  lines: string,
  isPerson: boolean,
  hasUnfinished = false,
) {
  const box = new App();
  if (hasUnfinished) await box.run("solo --seed 1", "0123 /quit");
  const program = box.start(
    "--plain --seed 1",
    new FakeTerminal(isPerson ? { columns: 80, rows: 24 } : undefined),
  );
  program.send(words(lines).map((line) => `${line}\n`).join(""));
  return (await program.finish()).out;
}

function lastMenu(out: string) {
  const lines = out.split(SAYS.menuPrompt).at(-2)!;
  return [...lines.matchAll(/^ ?(\w+)\. (.+?)(?: {2}|$)/gm)].map((
    [, key, name],
  ) => `${key} ${name}`);
}

Deno.test("a person and a pipe get one menu, whose letters stay whatever else is on it", async () => {
  const main = lastMenu(await answering("", true));
  assertEquals(main.map(([letter]) => letter).join(""), "spcfltnzvgeq");
  assertEquals(lastMenu(await answering("", false)), main);
  assertEquals(lastMenu(await answering("", true, true)), [
    "u Resume",
    ...main,
  ]);
});

Deno.test("the letters lead through the whole tree", async () => {
  for (
    const [lines, expected] of [
      ["s b", /Bulls & Cows - Single Player\n[^]*Round 1 of 7/],
      ["s o a 0 u", /Super Mastermind - Adversary/],
      ["f t 3YQ8W-3SV8", /Round 1 of 7/],
      ["p o e 0 l easy", SAYS.equalTurns],
      ["z h m", /Mastermind - Puzzle \(Hard\)/],
      ["n /quit lessons", RegExp(`1\\. ${SKILLS[0].title}`)],
      ["v p", SAYS.pasteRiddle],
      ["p b", /5\. Expert.*\n 6\. Back/],
      ["g", /Progress\n/],
      ["s 0 x ?", /"x"[^]*^Puzzles: \w/m],
    ] as const
  ) assertMatch(await answering(lines, true), expected, lines);
});
