import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertNotMatch,
} from "@std/assert";
import fc from "fast-check";
import voices from "../../../data/voices.json" with { type: "json" };
import { ExpertAi } from "../../../src/ai/planning_ais.ts";
import { lineAt } from "../../../src/features/duel/voice.ts";
import { DuelGame } from "../../../src/game/modes/duel.ts";
import { formatCode, parseCode } from "../../../src/rules/code.ts";
import { loadBook } from "../../../src/storage/books.ts";
import { keysOf, mean, range } from "../../../src/support/lists.ts";
import { Random } from "../../../src/support/random.ts";
import { drawCount } from "../../../src/table/board/counts.ts";
import { App } from "../../support/app.ts";
import {
  bulls,
  custom,
  forAll,
  naiveCodes,
  naiveReply,
} from "../../support/rules.ts";
import { KEYS, type Window, windowTest } from "../../support/window.ts";
import { descriptionOf, SAYS } from "../../wording/screens.ts";

const DUEL = "duel --secret 4281 --seed 1";

interface Seen {
  /** The codes that the computer's replies left before its last guess, and those that each side's leave now. */
  before: string[];
  own: string[];
  rival: string[];
  guess: string;
  secret: string;
  hasPlayerFound: boolean;
}

const groupSize = ({ before, guess }: Seen, code: string) =>
  code === guess
    ? 0
    : before.filter((other) =>
      naiveReply(small, guess, other) === naiveReply(small, guess, code)
    ).length;
const small = custom(3, 7, { rounds: 9 });

/** What each kind of line claims, checked on text alone. */
const CLAIMS: Record<string, (seen: Seen) => boolean> = {
  start: ({ guess }) => !guess,
  win: ({ guess, secret }) => guess === secret,
  loss: ({ hasPlayerFound }) => hasPlayerFound,
  sure: ({ own, guess, secret }) => own.length === 1 && guess !== secret,
  probe: ({ before, guess }) => !before.includes(guess),
  blunder: ({ before, guess }) => !before.includes(guess),
  close: ({ guess, secret }) =>
    naiveReply(small, guess, secret).startsWith("2b"),
  lucky: (seen) =>
    seen.own.length <
      mean(seen.before.map((code) => groupSize(seen, code))) / 2,
  ahead: ({ own, rival }) => own.length < rival.length,
  behind: ({ own, rival }) => own.length > rival.length,
};

Deno.test("each line is true of the position in which it is said, and is said once", () => {
  const heard = new Set<string>();
  const codes = naiveCodes(small);
  const fitting = (guesses: string[], secret: string) =>
    codes.filter((code) =>
      guesses.every((guess) =>
        naiveReply(small, guess, code) === naiveReply(small, guess, secret)
      )
    );
  forAll(
    fc.tuple(fc.constantFrom(...keysOf(voices)), fc.nat(9999)),
    300,
    ([level, seed]) => {
      const random = new Random(seed);
      const [hidden, secret] = [random.pick(codes), random.pick(codes)];
      const game = new DuelGame({
        id: "",
        mode: "duel",
        rules: small,
        seed,
        consistent: false,
        level,
        secret: parseCode(small, hidden),
      });
      const [said, lines, mine] = [
        new Set<string>(),
        [] as string[],
        [] as string[],
      ];
      for (game.answer(secret);; game.answer(mine.at(-1)!)) {
        const own = game.candidatesOf("computer");
        const line = lineAt({
          level,
          own,
          rival: game.candidates,
          ending: game.ending?.kind,
        }, said);
        const its = own.guesses.map((code) => formatCode(small, code));
        const rival = fitting(mine, hidden);
        if (line) {
          const [kind] = Object.entries(voices[level]).find(([, texts]) =>
            texts.includes(line)
          )!;
          const seen = {
            before: fitting(its.slice(0, -1), secret),
            own: fitting(its, secret),
            rival,
            guess: its.at(-1)!,
            secret,
            hasPlayerFound: mine.includes(hidden),
          };
          assert(
            CLAIMS[kind](seen) && !lines.includes(line),
            `${level}: ${line}`,
          );
          lines.push(line);
          heard.add(`${level} ${kind}`);
        }
        if (game.ending) break;
        mine.push(random.pick(seed % 2 ? rival : codes));
      }
    },
  );
  const all = Object.entries(voices).flatMap(([level, voice]) =>
    keysOf(voice).map((kind) => `${level} ${kind}`)
  );
  assert(
    heard.size >= all.length - 3,
    `${all.filter((one) => !heard.has(one))}`,
  );
});

Deno.test("no line holds a code, and only levels that read their replies claim to know anything", () => {
  assertNotMatch(JSON.stringify(voices), /\d|[{$]\w/);
  for (const level of ["easy", "medium"] as const) {
    assertEquals(
      ["sure", "probe", "ahead", "behind"].filter((kind) =>
        kind in voices[level]
      ),
      [],
    );
  }
  assert(!("sure" in voices.casual));
});

Deno.test("Expert wastes no last turn, and keeps every guess that could win", async () => {
  const book = await loadBook(bulls, false);
  let saved = 0;
  for (const seed of range(150)) {
    const random = new Random("race", seed);
    const [secret, playerSecret] = range(2).map(() =>
      bulls.secrets.draw(random)
    );
    const game = new DuelGame({
      id: "",
      mode: "duel",
      rules: bulls,
      seed,
      consistent: false,
      level: "expert",
      secret,
      playerSecret,
    }, book);
    while (!game.ending) {
      const before = game.candidatesOf("computer");
      game.answer(formatCode(bulls, random.pick(game.candidates.codes)));
      const guess = game.candidatesOf("computer").guesses[before.moves.length];
      if (guess === undefined) break;
      const planned = new ExpertAi({ seed, consistent: false, book }).guess(
        before,
      );
      if (game.candidates.size > 1 || before.has(planned)) {
        assertEquals(guess, planned);
      } else saved += Number(before.has(guess) || assert(false));
    }
  }
  assert(saved > 1);
});

/** The bars of the race: how many codes each side has left, and how much of its bar is filled. */
function barsOn({ text }: Window) {
  return [...text.matchAll(/(━+)(─*) (\d+)/g)].map((
    [, full, empty, count],
  ) => ({
    left: Number(count),
    filled: full.length / (full.length + empty.length),
  }));
}

windowTest(
  "each side has a bar, and the player is warned before the computer may win",
  async (open, box) => {
    const window = await open(DUEL);
    await window.type("5940\r");
    assertEquals(barsOn(window), [{ left: 5040, filled: 1 }, {
      left: 5040,
      filled: 1,
    }]);
    assertNotMatch(window.status, /1 in \d/);

    assertMatch(await window.type("1234\r"), /\b1 in 24\b/);
    assertMatch(await window.type("1345\r"), /\b1 in 3\b/);
    const [own, computers] = barsOn(window);
    assertEquals([own.left, computers.left], [80, 3]);
    // The scale is logarithmic.
    assertAlmostEquals(own.filled, 0.55, 0.15);
    assertAlmostEquals(computers.filled, 0.25, 0.15);

    for (const keys of ["!", "!", "/left\r", "/"]) {
      assertMatch(await window.type(keys), /\b1 in 3\b/);
    }
    assertMatch(
      (await box.run(DUEL, "5940 1234 1345 /quit")).out,
      /\b1 in 3\b.*\nRound 3/,
    );
  },
);

Deno.test("the count beside a bar has four characters at most", () => {
  const cases = [
    [9999, "9999"],
    [10_000, "10k"],
    [999_499, "999k"],
    [999_500, "1.0M"],
    [9_949_999, "9.9M"],
    [9_950_000, "10M"],
    [57_657_600, "58M"],
  ] as const;
  for (const [count, written] of cases) {
    assertEquals(drawCount(count, true), written);
  }
});

Deno.test("the chance that a level is said to have is how often it wins", () => {
  const rules = custom(3, 5, { repeats: false, rounds: 30 });
  for (const level of ["easy", "medium", "casual", "hard"] as const) {
    const tiny = level === "easy" ? custom(2, 5) : rules;
    let [expected, wins] = [0, 0];
    for (const seed of range(600)) {
      const random = new Random("threat", seed);
      const game = new DuelGame({
        id: "",
        mode: "duel",
        rules: tiny,
        seed,
        consistent: false,
        level,
        secret: tiny.secrets.at(0),
        playerSecret: tiny.secrets.draw(random),
      });
      while (!game.ending) {
        const { threat } = game;
        game.answer(formatCode(tiny, tiny.secrets.at(1)));
        if (!threat) continue;
        expected += 1 / threat.oneIn;
        wins += Number(game.outcome === "loss");
      }
    }
    assert(wins > 100, level);
    assert(
      Math.abs(wins - expected) < 2.5 * Math.sqrt(wins),
      `${level}: ${wins}, ${expected}`,
    );
  }
});

Deno.test("Hard seldom wins without a warning", () => {
  let unwarned = 0;
  for (const seed of range(200)) {
    const game = new DuelGame({
      id: "",
      mode: "duel",
      rules: bulls,
      seed,
      consistent: false,
      level: "hard",
      secret: bulls.secrets.at(0),
      playerSecret: bulls.secrets.draw(new Random("warned", seed)),
    });
    while (!game.ending) {
      const { threat } = game;
      game.answer("4567");
      unwarned += Number(!threat && game.outcome === "loss");
    }
  }
  assert(unwarned <= 10, `${unwarned}`);
});

windowTest(
  "a level that may probe is given its chance at best, and a certain win is called so",
  async (open) => {
    const tiny = "duel --length 1 --secret 1 --seed 1 --symbols";
    const expert = await open(`${tiny} 1234 --ai expert`);
    assertMatch(await expert.type("2\r"), /\b1 in 4\b/);
    assertMatch(expert.status, SAYS.chanceAtBest);
    const hard = await open(`${tiny} 12 --ai hard`);
    assertMatch(await hard.type("2\r2\r"), SAYS.sureToWin);
  },
);

windowTest(
  "a match goes to the first with three wins, repeats no line, and leads to the next level",
  async (open, box) => {
    const window = await open(
      "duel --ai easy --length 1 --symbols 12 --seed 1",
    );
    const [scores, lines] = [[] as string[], [] as string[]];
    const win = async () => {
      await window.type("\r");
      const [stored] = [...box.disk.texts].filter(([path]) =>
        path.includes("unfinished")
      );
      lines.push(...window.text.match(/Easy says: .*/) ?? []);
      lines.push(
        ...(await window.type(
          `${JSON.parse(atob(JSON.parse(stored[1]).game)).secret}\r`,
        )).match(
          /Easy says: .*/,
        ) ?? [],
      );
      scores.push(/\d-\d(?= Easy)/.exec(window.heading)![0]);
    };
    await win();
    assertMatch(window.text, SAYS.matchScore(1, 0));
    await window.type("\r\r/giveup\r\r");
    assertMatch(window.heading, /1-1 Easy/);
    await win();
    assertNotMatch(window.text, /medium/i);
    await window.type("\r");
    await win();
    assertEquals([scores, lines.length, new Set(lines).size], [
      ["1-0", "2-1", "3-1"],
      5,
      5,
    ]);
    assertMatch(window.status, SAYS.matchIsWon);
    assertMatch(window.status, /\b3\b.*\b1\b.*Medium/);
    await window.type("n");
    assertMatch(window.heading, /Medium/);
    assertEquals(window.played, 0);
  },
);

windowTest(
  "a lost match says so, and the level menu has the record",
  async (open, box) => {
    const window = await open("");
    await window.type(
      `{Player vs}{Bulls}{Casual}${"\r/giveup\r\r".repeat(2)}\r/giveup\r`,
    );
    assertMatch(window.status, SAYS.matchIsLost);
    assertMatch(window.heading, /0-3 Casual/);

    // The next match begins without a score.
    await window.type("\r");
    assertMatch(window.heading, /^\D*Casual/);
    await box.run(`${DUEL} --ai casual`, "5940 4281");
    const levels = await (await open("")).type("{Player vs}{Bulls}");
    assertEquals(levels.match(/\d of \d/g), ["1 of 4"]);
    assertMatch(descriptionOf("Casual", levels), /1 of 4/);
  },
  true,
);

windowTest(
  "a setting silences the voices, and a pipe never hears them",
  async (open, box) => {
    const window = await open(DUEL);
    assertMatch(window.text, /Hard says: /);
    await window.type(`/settings\r{Voices}${KEYS.escape}`);
    assertNotMatch(await window.type("5940\r4281\r"), /Hard says: /);
    for (const app of [new App(), box]) {
      const { out } = await app.run(DUEL, "5940 4281");
      assertNotMatch(out, /Hard says: /);
      assertNotMatch(out, SAYS.matchScore(1, 0));
    }
  },
  true,
);

windowTest(
  "in Computer Guesses a reply is clicked peg by peg, and the computer has its bar and its voice",
  async (open) => {
    const window = await open("reverse --seed 1 --ai hard");
    for (const peg of [/(●) +bull /, /(○) +cow /, /(○) +cow /, /⌫/]) {
      await window.click(peg);
    }
    assertMatch(await window.clickKey("Enter"), /1 .* ● ○ /);
    assertEquals(barsOn(window).map(({ left }) => left), [720]);

    await window.click(/○ +cow +(·)/);
    assertMatch(await window.clickKey("Enter"), /2 .* none/);
    assertEquals(window.played, 2);
    const lucky = await open(
      "reverse --seed 1 --ai hard",
      undefined,
      new App(),
    );
    const says = (lines: string[]) =>
      lines.some((line) => lucky.status.includes(`Hard says: ${line}`));
    await lucky.type("22\r");
    assert(says(voices.hard.lucky), lucky.text);
    assertMatch(await lucky.type("40\r"), /Computer wins/);
    assert(says(voices.hard.win), lucky.text);
  },
);
