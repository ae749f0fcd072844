import { assert, assertEquals } from "@std/assert";
import { addResult } from "../../src/features/course/practice_log.ts";
import { replyGuide } from "../../src/play/guide.ts";
import { formatCode } from "../../src/rules/code.ts";
import { moveAgainst } from "../../src/rules/move.ts";
import { Rules } from "../../src/rules/rules.ts";
import { Candidates } from "../../src/solver/mod.ts";
import { Preferences } from "../../src/storage/preferences.ts";
import { range } from "../../src/support/lists.ts";
import { Random } from "../../src/support/random.ts";
import { numberWord } from "../../src/support/words.ts";
import { App, appTest } from "../support/app.ts";
import { FakeTerminal } from "../support/fake_host.ts";
import {
  after,
  bulls,
  letters,
  mastermind,
  naiveReply,
} from "../support/rules.ts";
import { KEYS, windowTest } from "../support/window.ts";
import {
  assertDoesNotSay,
  assertSays,
  MESSAGES,
  says,
} from "../wording/messages.ts";
import { SAYS } from "../wording/screens.ts";

const SOLO = "solo --secret 4281";

Deno.test("a reply is put into words that are true of it, under every scoring", () => {
  const exact = new Rules({ ...bulls.spec, scoring: "exact" });
  const countIn = (text: string, pattern: RegExp, all: number) => {
    const word = pattern.exec(text)?.[1].toLowerCase() ?? "none";
    return ({ none: 0, it: 1, both: 2, all } as Record<string, number>)[word] ??
      range(9).map(numberWord).indexOf(word);
  };
  for (const rules of [bulls, mastermind, letters, exact]) {
    const random = new Random("guide");
    for (const _ of range(150)) {
      const [guess, secret] = range(2).map(() => rules.secrets.draw(random));
      if (guess === secret) continue;
      const [guessed, hidden] = [guess, secret].map((code) =>
        rules.unpack(code)
      );
      const places = (test: (a: number, b: number) => boolean) =>
        guessed.filter((symbol, i) => test(symbol, hidden[i])).length;
      const right = places((a, b) => a === b);
      const [text] = replyGuide(
        Candidates.of(rules, [moveAgainst(rules, guess, secret)]),
        true,
      ).told;
      if (rules !== letters) {
        assertSays(
          text,
          ...guessed.map((symbol) => (rules.colors ?? rules.symbols)[symbol]),
        );
      }
      if (rules === letters) {
        assertEquals(countIn(text, /(\w+) (?:is|are) right/, 4), right);
        assertEquals(
          countIn(text, /(\w+) (?:is|are) too low/, 4),
          places((a, b) => a < b),
        );
        assertEquals(
          countIn(text, /(\w+) (?:is|are) too high/, 4),
          places((a, b) => a > b),
        );
      } else if (rules === exact) {
        assertEquals(countIn(text, /^(\w+)/, 4), right);
      } else {
        const [, near] = naiveReply(
          rules,
          formatCode(rules, guess),
          formatCode(rules, secret),
        ).match(/\d/g)!;
        const shared = right + Number(near);
        const inSecret = /^None|are all in/.test(text)
          ? /(None|all)/
          : /(\w+) (?:is|are) in the secret/;
        assertEquals(countIn(text, inSecret, 4), shared);
        assertEquals(
          countIn(
            text,
            /and (?:all )?(\w+)(?: of those)? (?:is|are) in the right/,
            shared,
          ),
          right,
          text,
        );
      }
    }
  }
});

windowTest(
  "a first game states its goal, and brings up notes only once there is something to note",
  async (open) => {
    const window = await open(SOLO);
    assertSays(window.status, MESSAGES.goal, 7);
    await window.type("1234\r");
    assertSays(window.status, "1, 2, 3 and 4");
    assertDoesNotSay(window.text, /notes/i);
    await window.type("5670\r");
    assertSays(window.status, MESSAGES.ownNotes);
    assert(window.keys.includes("Tab"));
    await window.type(`\t ${KEYS.escape}`);
    assertDoesNotSay(window.status, MESSAGES.ownNotes);
  },
);

windowTest(
  "replies are explained until three games are won under that scoring, or when a setting asks",
  async (open, box) => {
    const isGuided = async (args = SOLO) =>
      says((await open(args)).text, MESSAGES.goal);
    await box.run(SOLO, "1234 /giveup");
    for (const _ of range(3)) {
      assert(await isGuided());
      await box.run(SOLO, "4281");
    }
    assert(!await isGuided());
    assert(!await isGuided("solo --rules mastermind"));
    assert(await isGuided("solo --rules letters"));
    new Preferences(box.disk).setSwitch("explain", true);
    assert(await isGuided());
  },
);

appTest(
  "a person in plain mode has replies explained, and a script does not",
  async (box) => {
    const person = box.start(
      `${SOLO} --plain`,
      new FakeTerminal({ columns: 200, rows: 24 }),
    );
    person.send("5670\n/quit\n");
    assertSays((await person.finish()).out, "5, 6, 7 and 0", "/out 5670");
    assertDoesNotSay((await box.run(SOLO, "5670 /quit")).out, "5, 6, 7 and 0");
  },
);

appTest(
  "the menu points to Learn until a game is won or the course is begun",
  async (box) => {
    const points = async (app: App) =>
      SAYS.newHere.test((await app.run("", "q")).out);
    await box.run(SOLO, "1234 /giveup");
    assert(await points(box));
    await box.run(SOLO, "4281");
    assert(!await points(box));
    const learner = new App();
    addResult(learner.disk, {
      skill: "reply",
      date: "2026-12-25",
      pointed: true,
      right: false,
    });
    assert(!await points(learner));
  },
);

windowTest(
  "long text takes the place of rows that have not been played, and is not cut",
  async (open) => {
    for (
      const args of [
        "duel --rules letters --secret ABCD --ai hard --seed 1",
        "solo --rules hex --secret 5d27e9",
      ]
    ) {
      const window = await open(args);
      const keys = args.startsWith("duel") ? "\rAABB\rDDDD" : "012345\r012346";
      assertDoesNotSay(await window.type(keys), "PgDn");
      assertSays(window.text, MESSAGES.tryAGuess);
    }
  },
);

Deno.test("the guide names the reply that a guess did not fit, and says when one code is left", () => {
  const told = (moves: string) =>
    replyGuide(after(bulls, moves), true).told.join(" ");
  assertSays(told("1234:1b2c 1345:0b2c 1235:1b1c"), MESSAGES.guessNumber(1));
  assertDoesNotSay(
    told("1234:1b2c 1345:0b2c"),
    MESSAGES.anyGuessNumber,
    /Only one/,
  );
  assertSays(
    told("1234:1b2c 1345:0b2c 4271:3b0c 4106:1b1c 4291:3b0c"),
    /Only one/,
  );
});
