import { assertEquals, assertMatch } from "@std/assert";
import { appTest } from "../support/app.ts";
import { terminalTest } from "../support/process.ts";
import { linesWith, SAYS } from "../wording/screens.ts";

appTest(
  "a mistyped command, flag or value is answered with the nearest one",
  async (box) => {
    for (
      const [args, meant] of [
        ["sloo", "solo"],
        ["stat", "stats"],
        ["solo --ruels hex", "--rules"],
        ["solo --rules Mastermnd", "mastermind"],
        ["duel --ai exp", "expert"],
        ["learn --lesson comprae", "compare"],
        ["completions bsh", "bash"],
        ["frobnicate", undefined],
        ["solo --colourful", undefined],
        ["completions", undefined],
      ]
    ) {
      const { code, err } = await box.run(args!);
      assertEquals([code, SAYS.suggestion.exec(err)?.[1]], [2, meant]);
    }
  },
);

appTest("play, version and -v do what they say", async (box) => {
  const { out } = await box.run("--version");
  assertEquals([(await box.run("version")).out, (await box.run("-v")).out], [
    out,
    out,
  ]);
  assertEquals(await box.run("play", "q"), await box.run("", "q"));
  assertMatch(
    (await box.run("play solo --secret 4281", "4281")).out,
    /You win/,
  );
});

appTest(
  "the scripts of zsh and fish have every command, with its flags and their values",
  async (box) => {
    const [zsh, fish] = [
      (await box.run("completions zsh")).out,
      (await box.run("completions fish")).out,
    ];
    assertEquals(
      zsh.slice(zsh.indexOf("\n") + 1),
      (await box.run("completions bash")).out,
    );
    assertMatch(
      fish,
      /'not __fish_seen_subcommand_from solo duel .*' -a duel -d '\w/,
    );
    for (const line of linesWith(/ -d /, fish)) {
      assertMatch(line, / -d '([^'\\]|\\.)+'( |$)/, `Badly quoted: ${line}`);
    }
    assertMatch(
      fish,
      /from puzzle' -l difficulty .* -x -a 'easy medium hard'\n/,
    );
    assertMatch(fish, /from solve' -l moves .* -r -F\n/);
    assertMatch(fish, /from solo' -l no-repeats -d '.+' \n/);
  },
);

terminalTest(
  "bash completes commands, each command's own flags, and their values",
  async (box) => {
    const lines = [
      "s",
      "solo --ru",
      "vault --",
      "--ru",
      "duel --ai e",
      "solve --moves ",
      "--plain learn --l",
      "completions f",
      "solo --rules = ma",
      "solo --rules=ma",
      "solo --scoring =",
      "evaluate --ai hard,exper",
    ];
    const { out } = await box.startScript(`
    eval "$(${box.commandLine("completions bash")})"
    for line in ${lines.map((line) => `"${line}"`).join(" ")}; do
      read -ra COMP_WORDS <<<"codebreaker $line"
      [[ $line == *" " ]] && COMP_WORDS+=("")
      COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
      _codebreaker || true
      echo "\${COMPREPLY[*]}"
    done`).exit();
    assertEquals(out.trimEnd().split("\n"), [
      "solo solve stats",
      "--rules",
      "--weekly --json --seed --plain --help --version",
      "--rules",
      "easy expert entropy expected-size",
      "",
      "--lesson",
      "fish",
      "mastermind",
      "--rules=mastermind",
      "bulls order exact",
      "hard,expert",
    ]);
  },
);
