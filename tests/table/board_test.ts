import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertObjectMatch,
} from "@std/assert";
import { App } from "../support/app.ts";
import { SIZES } from "../support/scenes.ts";
import { KEYS, type Window, windowTest } from "../support/window.ts";

const { up, down, left, right, escape, backspace, pageUp } = KEYS;
const SOLO = "solo --secret 4281";

/** The row that is being typed, after some keys. */
async function typedAfter(opening: Promise<Window>, keys: string) {
  const window = await opening;
  await window.type(keys);
  return window.typed;
}

windowTest("keys edit the row", async (open) => {
  for (
    const [keys, expected, args = SOLO] of [
      [`123${backspace}`, "12__"],
      ["1 2,3-4", "1234"],
      [`1234${left}${left}9`, "1294"],
      [`1234${left}${left}${backspace}`, "12_4"],
      [`1234${left}1`, "_231"],
      [`${right}${right}7`, "__7_"],
      [`1234\r5678\r${up}`, "5678"],
      [`1234\r5678\r${up}${up}0`, "0234"],
      [`1234\r${up}${down}`, "____"],
      ["1x12345", "1234"],
      [`12${backspace}1`, "1___"],
      [`123\x1b[H9\x1b[F0`, "9230"],
      [`12${left}${left}${backspace}`, "_2__"],
      ["12\x153", "3___"],
      ["0", "____", `${SOLO} --no-leading-zero`],
      ["rrg", "112_", "solo --rules mastermind"],
      ["red green or", "1251", "solo --rules mastermind"],
      [`red green blue orange${backspace}`, "123_", "solo --rules mastermind"],
      ["0x12A", "12a___", "solo --rules hex"],
    ]
  ) assertEquals(await typedAfter(open(args), keys), expected, keys);
});

windowTest("a key that can't go there says why at once", async (open) => {
  for (
    const [args, keys, reason] of [
      [SOLO, "x", /"x" is not one of 0-9/],
      [SOLO, "11", /1 is in the row already/],
      [SOLO, "12345", /row is full/],
      ["reverse", "%", /no place in a reply/],
      ["reverse", "5", /only 4 places/],
      ["reverse", "31", /3 bulls and 1 cow is impossible/],
      ["reverse --rules letters", "<<<<<", /all 4 signs/],
    ] as const
  ) assertMatch(await (await open(args)).type(keys), reason);
});

windowTest("pasted lines are all played, each as it stands", async (open) => {
  const window = await open(SOLO);
  assertMatch(await window.paste("12\r34\r"), /0 played[^]*"34" has 2 digits/);
  assertMatch(
    await window.paste("11234\r12345\r"),
    /0 played[^]*"12345" has 5 digits/,
  );
  assertMatch(
    await window.paste("1234\r\n1345\n4281\r0123\r"),
    /You win.* 3 guesses/,
  );
  assertMatch(
    await (await open("solve")).paste("1234 1 2\r1345:0b2c\r"),
    /80 codes/,
  );
});

windowTest("the Left column has the count after each move", async (open) => {
  assertMatch(
    await (await open(SOLO)).type("1234\r1345\r"),
    /1 +2 +3 +4 .* 216 [^]*1 +3 +4 +5 .* 80 /,
  );
});

windowTest(
  "marks show in every guess and survive resume; only filling in is help",
  async (open, box) => {
    const window = await open(SOLO);
    await window.type(`1234\r1345\r\t\t311\t${escape}`);
    assertEquals(await window.code, 0);
    const resumed = await open("resume");
    assertMatch(resumed.text, /✓1 +2 +✗3 +4 [^]*✓1 +✗3 +4 +5 /);
    await resumed.type("4281\r");
    assertEquals((await box.json("stats")).helped, 0);
    assertMatch(
      await (await open(SOLO)).type("\t55\t5679\r/fill\r"),
      /✗5 +✗6 +✗7 +✗9/,
    );
    await box.run("resume", "4281");
    assertEquals((await box.json("stats")).helped, 1);
  },
);

windowTest(
  "playing on keeps the secret hidden, and the game counts as lost",
  async (open, box) => {
    const window = await open(`${SOLO} --rounds 1`);
    assertNotMatch(await window.type("1234\r"), /4281/);
    assertMatch(
      await window.type("p1345\r4281\r"),
      /You lose on rounds.*4281 in 3/,
    );
    assertObjectMatch(await box.json("stats"), { games: 1, wins: 0 });
  },
);

windowTest(
  "a wrong reply can be corrected, with the diagnosis on view",
  async (open, box) => {
    const window = await open("reverse --seed 1");
    assertMatch(await window.type("00\r00\r"), /suspects cheating[^]*Move 2/);
    assertMatch(await window.type("1"), /Your reply to 3968[^]*Move 1 \(3968/);
    assertMatch(
      await window.type("4b0c\r"),
      /Computer wins: it found 3968 in 1 guess/,
    );
    assertObjectMatch((await box.json("stats")).groups[0], {
      games: 1,
      histogram: [1],
    });
  },
);

windowTest(
  "after a contradiction the secret shows the wrong replies",
  async (open) => {
    const text = await (await open("reverse --seed 1")).type("00\r00\rc4017\r");
    assertMatch(text, /Move 2 \(4025, scored ·\) should have been ●●/);
  },
  true,
);

windowTest(
  "one key plays again, and the finished boards stay in the scrollback",
  async (open, box) => {
    const window = await open(`${SOLO} --seed 1 --save g.txt`);
    assertMatch(await window.type("4281\r\r"), /Round 1 of 7/);
    assertMatch(
      await window.type(`/giveup\r${escape}`),
      /^Bulls & Cows[^]*●4 +●2 +●8 +●1 [^]*You win[^]*giving up. The secret was (?!4281)/,
    );
    assertEquals([
      await window.code,
      window.terminal.isTakenOver,
      box.read("g.txt").match(/Rules/g)?.length,
    ], [0, false, 2]);
  },
);

windowTest("rows that have scrolled away can be seen", async (open) => {
  const window = await open(`${SOLO} --rounds 40`, SIZES[0]);
  assertNotMatch(
    await window.paste(`5678\r${"1234\r".repeat(15)}`),
    /5 +6 +7 +8 +○/,
  );
  assertMatch(await window.type(pageUp), /5 +6 +7 +8 +○/);
  assertMatch(await window.type(KEYS.pageDown), /PgUp[^]*›17/);
});

windowTest("a key rewrites only the lines that it changes", async (open) => {
  const window = await open(SOLO);
  await window.type("1");
  const start = window.terminal.out.length;
  await window.type("2");
  const sent = window.terminal.out.slice(start);
  assert(sent.split("\x1b[2K").length === 2 && !/\[\d?J/.test(sent), sent);
});

windowTest(
  "every entry of a menu can be chosen, whichever one it starts on",
  async (open) => {
    for (
      const [i, level] of ["Easy", "Medium", "Casual", "Hard", "Expert"]
        .entries()
    ) {
      for (
        const keys of [
          `${i + 1}`,
          i < 3 ? up.repeat(3 - i) : down.repeat(i - 3),
        ]
      ) {
        const window = await open("--rules bulls", undefined, new App());
        assertMatch(
          await window.type(`{Player vs}${keys}\r`),
          new RegExp(`You vs ${level}`),
        );
      }
    }
    assertMatch(
      await (await open("--rules bulls")).type("{Player vs}{Back}"),
      /What would you like/,
    );
  },
  true,
);

windowTest(
  "keys that arrive together run on through menus and prompts into the game",
  async (open) => {
    const window = await open("--secret abc");
    assertMatch(
      await window.send(`\r6\r4\rabcd\r\r3\r\r5\r12\rabd\rabc\r`),
      /You win.* 2 guesses/,
    );
  },
  true,
);

windowTest("the menu remembers the last choice", async (open) => {
  await (await open("")).type(`{Solver}{Mastermind}${escape}${escape}`);
  const window = await open("");
  assertMatch(window.text, /❯ Solver/);
  assertMatch(await window.type("\r"), /❯ Mastermind/);
}, true);

windowTest(
  "colour names in wide letters stay inside the window",
  async (open) => {
    for (const name of ["빨강색", "濃い緑色の大きな駒です"]) {
      const colors = [..."가나다라마바사아"].map((letter) => letter + name);
      for (const size of SIZES) {
        const window = await open(`solo --colors ${colors} --seed 1`, size);
        for (const line of (await window.type("1122\r")).split("\n")) {
          // Hangul, kana and kanji all take two columns.
          assert(
            line.replace(/[\u3040-\ud7af]/g, "xx").length <= size.columns,
            line,
          );
        }
      }
    }
  },
);

windowTest("an escape sequence that is no key types nothing", async (open) => {
  for (
    const sequence of [
      "\x1b[<0;12;34M",
      "\x1b[M 12",
      "\x1b[?62;4c",
      "\x1b[27;5;13~",
      "\x1b[57;5u",
      "\x1b[12;34R",
      "\x1b[[A",
      "\x1b[23$",
      "\x1b]11;rgb:1234/5678/9abc\x07",
      "\x1bP1$r2 q\x1b\\",
      "\x1b5",
    ]
  ) {
    assertEquals(
      await open(SOLO).then(async (
        window,
      ) => (await window.send(`${sequence}7`), window.typed)),
      "7___",
      sequence,
    );
  }
});

windowTest("a keypad in application mode types and enters", async (open) => {
  assertMatch(
    await (await open(SOLO)).send("\x1bOt\x1bOr\x1bOx\x1bOq\x1bOM"),
    /You win/,
  );
});

windowTest(
  "an arrow key that arrives in two parts is one key",
  async (open) => {
    for (
      const [start, end] of [["\x1b", "[D"], ["\x1b[", "D"], ["\x1b", "OD"]]
    ) {
      const window = await open(SOLO);
      await window.type("12");
      window.terminal.send(start);
      await new Promise((resolve) => setTimeout(resolve, 80));
      await window.send(end, "9");
      assertEquals(window.typed, "19__");
    }
  },
);

windowTest(
  "Ctrl-C does not wait for the end of many keys",
  async (open, box) => {
    const window = await open(SOLO);
    const { replace } = box.disk;
    let writes = 0;
    box.disk.replace = (name, text) => {
      if (writes++ === 0) setTimeout(() => window.terminal.send("\x03"));
      replace(name, text);
    };
    await window.send(`\t${"1".repeat(30_000)}`);
    assertEquals(await window.code, 130);
    assert(writes < 30_000, `${writes}`);
  },
);

windowTest(
  "Home, End and Ctrl-U edit the answer to a question",
  async (open) => {
    const window = await open("solo --secret 4281");
    await window.type("4281\rw");
    assertMatch(
      await window.type(`junk\x15ame\x1b[Hg\x1b[F.txt${left}${left}\x1b[3~e`),
      /› game\.tet\n/,
    );
  },
);

windowTest(
  "an answer longer than the window leaves its question on view",
  async (open) => {
    const window = await open("solo --secret 4281");
    await window.type("4281\rw");
    assertMatch(
      await window.paste(`start${"語".repeat(1000)}end`),
      /File name\n › …語{30,36}end\n/,
    );
    assertMatch(await window.type("\x1b[H"), /File name\n › start語{30,35}…\n/);
  },
);

windowTest("a pasted code replaces what was typed", async (open) => {
  for (const typed of ["12", `${right}6`]) {
    const window = await open("solo --secret 6328");
    await window.type(typed);
    assertMatch(await window.paste("6328\r"), /You win.* 1 guess/, typed);
  }
  const window = await open(SOLO);
  await window.type("6");
  assertMatch(await window.paste("6338\r"), /0 played[^]*"6338" repeats 3/);
});

windowTest(
  "a pasted dot stands for the symbol that is held in its place",
  async (open) => {
    const window = await open(SOLO);
    await window.type("/hold 4.8.\r");
    assertMatch(
      await window.paste(". . 1 2\r"),
      /0 played[^]*none is held in the second place/,
    );
    assertMatch(await window.paste(". 2 . 1\r"), /You win/);
  },
);

windowTest(
  "the start of /giveup asks before it loses the game",
  async (open) => {
    const window = await open(SOLO);
    assertMatch(await window.type("/g\r"), /Give up\?/);
    assertMatch(await window.type(`${escape}/g\r\r`), /You lose by giving up/);
  },
);

windowTest(
  "a game that is lost in overtime is shared as lost",
  async (open) => {
    assertMatch(
      await (await open(`${SOLO} --rounds 1`)).type("1234\rp1345\r4281\rs"),
      /: X\/1/,
    );
  },
);

windowTest("Delete erases the symbol under the cursor", async (open) => {
  assertEquals(
    await typedAfter(open(SOLO), `1234${left}${left}\x1b[3~`),
    "12_4",
  );
});

windowTest(
  "Backspace takes back the move that has led to a contradiction",
  async (open) => {
    const window = await open("solve");
    assertMatch(await window.type("1234:00\r5678:00\r"), /No code fits/);
    assertMatch(await window.type(backspace), /360 codes/);
  },
);

windowTest(
  "at a contradiction, u asks for the last reply again",
  async (open) => {
    assertMatch(
      await (await open("reverse --seed 1")).type("00\r00\ru"),
      /Your reply to 4025/,
    );
  },
);

windowTest("Tab completes a command", async (open) => {
  assertMatch(await (await open(SOLO)).type("/unm\t"), /^ *\/unmark$/m);
});

windowTest("PgDn shows the rest of a long page", async (open) => {
  const window = await open(SOLO, { columns: 60, rows: 8 });
  assertMatch(await window.type("?"), /How to play/);
  assertMatch(await window.type(KEYS.pageDown.repeat(4)), /more above/);
});

windowTest(
  "only a guess that could tell nothing is remarked on, and only once",
  async (open) => {
    const window = await open(SOLO);
    assertNotMatch(
      await window.type("5679\r1234\r0158\r"),
      /\d\*|probe|nothing/,
    );
    assertMatch(await window.type("9765\r"), /9765 could tell you nothing/);
    assertNotMatch(await window.type("2481\r"), /nothing/);
  },
);

windowTest(
  "a slash lists the commands that have no key",
  async (open) => {
    const window = await open(SOLO);
    assertMatch(
      await window.type("/"),
      /\/why\s+\/left\s+\/fill \/best \/giveup/,
    );
    assertNotMatch(window.text, /\/hint/);
    assertMatch(await window.type("f"), /\/fill +mark all that is proven/);
    assertMatch(await window.type("x"), /No command begins like that/);
  },
);

windowTest(
  "a duel says whether turns are equal",
  async (open) => {
    assertMatch(
      (await open("duel --even")).text,
      /Turns are equal/,
    );
    assertNotMatch((await open("duel")).text, /equal/);
  },
);

windowTest(
  "a token stays on the screen, however long the game",
  async (open) => {
    const window = await open(`${SOLO} --rounds 30`, SIZES[0]);
    assertMatch(
      await window.type(`${"1234\r".repeat(20)}4281\rc`),
      /--challenge [\w-]{9}/,
    );
  },
);

windowTest(
  "Enter plays the code that the notes hold, unless another is typed",
  async (open) => {
    const window = await open(SOLO);
    await window.type("/hold 4281\r");
    assertEquals(window.rows[0], "›1 4? 2? 8? 1?");
    assertMatch(await window.type("1234\r"), /1 played/);
    assertMatch(await window.type("\r"), /You win.* 2 guesses/);
  },
);

windowTest(
  "a finished board is left in the scrollback, with nothing around it",
  async (open) => {
    const window = await open(SOLO, { columns: 160, rows: 50 });
    await window.type(`1234\r4281\r${KEYS.escape}`);
    assertEquals(
      window.text.split("\n").map((line) => line.replace(/ +/g, " ")),
      [
        "Bulls & Cows · Single Player",
        " 1 ○1 ●2 ✗3 ○4 ● ○ ○ · 216",
        " 2 ●4 ●2 ●8 ●1 ● ● ● ● 1",
        " You win! Congratulations: you found 4281 in 2 guesses.",
      ],
    );
  },
);

windowTest(
  "giving up is asked about once it is typed in full",
  async (open) => {
    const window = await open("solo --secret 4281");
    assertMatch(await window.type("/gi"), /\/giveup +lose, and see the secret/);
    assertMatch(await window.type("veup"), /Give up\? Enter loses/);
  },
);
