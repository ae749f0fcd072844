import {
  assert,
  assertEquals,
  assertMatch,
  assertObjectMatch,
} from "@std/assert";
import { ExpertAi } from "../src/ai/expert_ai.ts";
import { reviewGame } from "../src/coach/grading.ts";
import { deductions } from "../src/game/deductions.ts";
import { formatCode, parseCode } from "../src/rules/code.ts";
import { endsInWin, moveAgainst } from "../src/rules/move.ts";
import type { Rules } from "../src/rules/rules.ts";
import { loadAdvisor, loadBook } from "../src/storage/books.ts";
import { processTest } from "./support/process.ts";
import {
  after,
  anyPosition,
  bulls,
  custom,
  forAll,
  hex,
  letters,
  mastermind,
  naiveReply,
} from "./support/rules.ts";

const ORDINALS = "first second third fourth fifth sixth seventh eighth".split(
  " ",
);

/** Reads a hint as a player would, and checks it against a code. */
function holds(rules: Rules, hint: string, code: string) {
  const items = (list: string) => list.split(/, | and | or /);
  let match;
  if (
    (match = /^The (\w+) (?:digit|letter|symbol) is (not )?(.*)$/.exec(hint))
  ) {
    return items(match[3]).includes(code[ORDINALS.indexOf(match[1])]) ===
      !match[2];
  }
  if ((match = /^(.*) (?:is|are) (not )?in the code$/.exec(hint))) {
    const absent = !!match[2];
    return items(match[1]).every((symbol) => code.includes(symbol) !== absent);
  }
  if ((match = /^The code shares (\d) \w+ with (\w+)$/.exec(hint))) {
    const reply = naiveReply(rules, match[2], code);
    return +reply[0] + +reply[2] === +match[1];
  }
  if ((match = /^The code is higher than (\w+) in (\d) place/.exec(hint))) {
    return naiveReply(rules, match[1], code).lastIndexOf("<") + 1 === +match[2];
  }
  throw new Error(`Unknown hint: ${hint}`);
}

async function review(rules: Rules, secret: string, guesses: string) {
  const codes = guesses.split(" ").map((text) => parseCode(rules, text));
  return reviewGame(
    rules,
    parseCode(rules, secret),
    codes,
    await loadAdvisor(rules, false),
  );
}

Deno.test("every hint holds for all candidates", () => {
  const midGame = anyPosition(1500, 5).filter(({ candidates }) =>
    !!candidates.previous && candidates.rules.spec.scoring !== "exact"
  );
  forAll(midGame, 200, ({ rules, candidates }) => {
    const codes = Array.from(
      candidates.codes,
      (code) => formatCode(rules, code),
    );
    for (const hint of deductions(candidates)) {
      assert(codes.every((code) => holds(rules, hint, code)), hint);
    }
  });
});

Deno.test("hints lead with what is most telling", () => {
  assertEquals(
    deductions(after(bulls, "1234:0b0c"))[0],
    "1, 2, 3 and 4 are not in the code",
  );
  assertEquals(deductions(after(bulls, "1234:1b2c")), [
    "The code shares 3 digits with 1234",
  ]);
  assert(
    deductions(
      after(bulls, "1234:1b2c 1345:0b2c 4271:3b0c"),
    )
      .includes("The second digit is 2"),
  );
});

Deno.test("Expert's own guesses earn 100, whatever its seed", async () => {
  for (const rules of [bulls, letters, mastermind, custom(3, 7), hex]) {
    const advisor = await loadAdvisor(rules, false);
    for (let seed = 0; seed < (rules === hex ? 1 : 12); seed++) {
      const ai = new ExpertAi({
        seed,
        consistent: false,
        book: await loadBook(rules, false),
      });
      const secret = rules.secrets.at(seed * 101 % rules.secrets.count);
      let candidates = after(rules);
      while (!endsInWin(rules, candidates.moves)) {
        candidates = candidates.after(
          moveAgainst(rules, ai.guess(candidates), secret),
        );
      }
      for (
        const { skill } of reviewGame(
          rules,
          secret,
          candidates.guesses,
          advisor,
        ).moves
      ) {
        assertEquals(skill, 100);
      }
    }
  }
});

Deno.test("skill ignores the reply, and luck ranks it", async () => {
  const [won] = (await review(mastermind, "1111", "1111")).moves;
  const [missed] = (await review(mastermind, "2345", "1111")).moves;
  assertEquals(won.skill, missed.skill);
  assert(won.skill < 60);
  // 625 of the 1,296 codes have no 1, and no reply leaves more.
  assertEquals([won.luck, missed.luck], [100, Math.round(50 * 625 / 1296)]);
});

Deno.test("a repeated guess shows no skill", async () => {
  const { moves } = await review(bulls, "4281", "1234 1234");
  assertObjectMatch(moves[1], { before: 216, after: 216, skill: 0, luck: 50 });
});

processTest(
  "/hint deduces, then gives the best guess, and marks the game",
  async (box) => {
    const { out } = await box.run(
      "solo --secret 4281",
      "5679 /hint /hint /left 5678 4281",
    );
    assertMatch(
      out,
      /Hint: 5, 6, 7 and 9 are not[^]*Best guess: \d{4}[^]*360 codes possible: 0123 /,
    );
    assertMatch(out, /^Move 1 ruled out 5678/m);
    await box.run("solo --secret 4281", "4281");
    assertObjectMatch(await box.json("stats"), { games: 2, helped: 1 });
  },
);

processTest(
  "review grades the last game as it does a given one",
  async (box) => {
    assertEquals((await box.run("review")).code, 1);
    await box.run("solo --secret 4281", "1234 1345 4271 4281");
    await box.run("reverse --rules letters", "====");
    const last = await box.json("review");
    assertEquals(
      last,
      await box.json("review --secret 4281 1234 1345 4271 4281"),
    );
    assertObjectMatch(last.moves[0], {
      guess: "1234",
      reply: "1b2c",
      before: 5040,
      after: 216,
      skill: 100,
    });
    const { out, lines } = await box.run("review");
    assertMatch(out, /Expert would have needed \d guesses/);
    assert(lines.length <= 24 && lines.every((line) => line.length <= 80));
  },
);

processTest("review refuses a game that makes no sense", async (box) => {
  for (const args of ["1234", "--secret 4281", "--secret 4281 4281 1234"]) {
    assertEquals((await box.run(`review ${args}`)).code, 2);
  }
});

processTest(
  "the menu reaches review, stats, the solver and resume",
  async (box) => {
    const { out, code } = await box.run("--secret 4281", [
      ..."1 1 1234 /quit resume 4281 review menu".split(" "),
      ..."review another 1 5940".split(" "),
      "1234 5940",
      ..."stats 1 back solver letters /quit quit".split(" "),
    ]);
    assertMatch(
      out,
      /You win[^]*secret 4281[^]*secret 5940[^]*1 game, 100% won[^]*256 codes/,
    );
    assertEquals(code, 0);
  },
);

processTest(
  "review --consistent holds the last game to candidates",
  async (box) => {
    await box.run("solo --secret 4281", "1234 1345 4271 4281");
    assertEquals(
      await box.json("review --consistent"),
      await box.json("review --consistent --secret 4281 1234 1345 4271 4281"),
    );
  },
);
