import { assert, assertEquals, assertNotMatch } from "@std/assert";
import { join } from "@std/path";
import { processTest, ROOT } from "./support/process.ts";

/** Each folder of src/ may import only from those after it. */
const LAYERS = [
  "library",
  "cli",
  "features",
  "play",
  "coach",
  "records",
  "table",
  "session",
  "ui",
  "storage",
  "reading",
  "game",
  "ai",
  "solver",
  "reasoning",
  "rules",
  "support",
];

/** The same holds among the folders of src/features/. */
const FEATURES = [
  "home",
  "progress",
  "today",
  "new_game",
  "challenge",
  "solve",
  "vault",
  "games",
  "review",
  "course",
  "duel",
  "puzzles",
  "solver_board",
  "strategies",
  "sharing",
  "given_moves",
  "setup",
];
const FIRST_WITHOUT_IO = LAYERS.indexOf("reading");

/** Each source file, with the files that it imports and whether only for their types. */
function sources(
  folder = "src",
): Map<string, { text: string; imports: [string, boolean][] }> {
  return new Map(
    [...Deno.readDirSync(join(ROOT, folder))].flatMap(
      ({ name, isDirectory }) => {
        const path = `${folder}/${name}`;
        if (isDirectory) return [...sources(path)];
        const text = Deno.readTextFileSync(join(ROOT, path));
        const imports = [
          ...text.matchAll(
            /(?:(?:im|ex)port( type)?[^;"]*from |import\(\s*)"(\.[^"]+\.ts)"/g,
          ),
        ]
          .map((
            [, type, target],
          ): [string, boolean] => [
            new URL(target, `file:///${path}`).pathname.slice(1),
            !!type,
          ]);
        return [[path, { text, imports }] as const];
      },
    ),
  );
}

const layerOf = (path: string) => LAYERS.indexOf(path.split("/")[1]);

processTest(
  "each folder imports only from those below it, and the solver by its door",
  () => {
    for (const [path, { text, imports }] of sources()) {
      assert(layerOf(path) >= 0, path);
      assert(
        layerOf(path) < FIRST_WITHOUT_IO || !/\b(Deno|console)\./.test(text),
        `${path} does I/O`,
      );
      for (const [target] of imports) {
        assert(layerOf(target) >= layerOf(path), `${path} imports ${target}`);
        const isEngineInUi = path.startsWith("src/ui/") &&
          !/^src.(ui|support|storage.disk)/.test(target);
        assert(!isEngineInUi, `${path} knows ${target}`);
        const isBehindDoor = /^src\/solver\/(?!mod|tools)/.test(target) &&
          !path.startsWith("src/solver/");
        assert(!isBehindDoor, `${path} imports ${target}`);
      }
    }
  },
);

processTest("each feature imports only from the features after it", () => {
  const placeOf = (path: string) => FEATURES.indexOf(path.split("/")[2]);
  const isFeature = (path: string) => path.startsWith("src/features/");
  for (const [path, { imports }] of sources()) {
    if (!isFeature(path)) continue;
    assert(placeOf(path) >= 0, `${path} has no place in the order`);
    for (const [target] of imports) {
      const goesUp = isFeature(target) && placeOf(target) < placeOf(path);
      assert(!goesUp, `${path} imports ${target}`);
    }
  }
});

processTest("no feature asks what kind of screen it has", () => {
  for (const [path, { text }] of sources()) {
    if (layerOf(path) < LAYERS.indexOf("table")) {
      assert(!/\.live\b|\.liveScreen\b|outputIsScreen/.test(text), path);
    }
  }
});

processTest("ui/ knows no game", () => {
  const gameWords = /\b(bull|cow|peg|tile|guess|secret|codebreaker)/i;
  for (const [path, { text }] of sources()) {
    if (path.startsWith("src/ui/")) assertNotMatch(text, gameWords, path);
  }
});

processTest("no file depends on itself when it runs", () => {
  const files = sources();
  const done = new Set<string>();
  const visit = (path: string, trail: string[]) => {
    assert(!trail.includes(path), [...trail, path].join(" > "));
    if (done.has(path)) return;
    for (const [target, isType] of files.get(path)!.imports) {
      if (!isType) visit(target, [...trail, path]);
    }
    done.add(path);
  };
  for (const path of files.keys()) visit(path, []);
});

processTest("no folder has more than 15 files", () => {
  for (
    const [folder, files] of Map.groupBy(
      sources().keys(),
      (path) => path.replace(/[^/]+$/, ""),
    )
  ) {
    assert(files.length <= 15, `${folder} has ${files.length}`);
  }
});

processTest("no circle of imports has more than five files", () => {
  const files = sources();
  const reachedFrom = (start: string) => {
    const reached = new Set([start]);
    for (const path of reached) {
      for (const [target] of files.get(path)!.imports) reached.add(target);
    }
    return reached;
  };
  const reach = new Map(
    [...files.keys()].map((path) => [path, reachedFrom(path)]),
  );
  const circles = [...reach].map(([path, reached]) =>
    [...reached].filter((other) => reach.get(other)!.has(path)).sort().join(" ")
  );
  assertEquals(
    [...new Set(circles)].filter((circle) => circle.split(" ").length > 5),
    [],
  );
});
