import { assertEquals } from "@std/assert";
import { run } from "../../../src/cli/run.ts";
import { Failure } from "../../../src/support/errors.ts";
import { appTest } from "../../support/app.ts";
import { FakeTerminal } from "../../support/fake_host.ts";
import {
  assertDoesNotSay,
  assertSays,
  find,
  MESSAGES,
} from "../../wording/messages.ts";

const SMALL = "optimize --length 2 --symbols 1-4";

appTest(
  "a proof starts a helper for each further thread, if it is large enough, and ends them",
  async (box) => {
    const helpersOf = async (args: string) => {
      const counts = { started: 0, ended: 0 };
      const startHelper = ({ buffer }: { buffer: SharedArrayBuffer }) => {
        counts.started += Number(buffer.byteLength > 0);
        return () => void counts.ended++;
      };
      await run(args.split(" "), { ...box.host(), cores: 3, startHelper });
      return Object.values(counts);
    };
    assertEquals(await helpersOf(SMALL), [0, 0]);
    assertEquals(await helpersOf(`${SMALL} --threads 2`), [1, 1]);
    assertEquals(await helpersOf("optimize --rounds 2"), [2, 2]);
  },
);

appTest(
  "a stored tree claims its round limit, unless it may lose games",
  async (box) => {
    const limits = [];
    for (const flags of ["", "--rounds 3", "--rounds 2 --most-wins"]) {
      await box.run(`${SMALL} ${flags} --out t.json`);
      limits.push(JSON.parse(box.read("t.json")).limit);
    }
    assertEquals(limits, [null, 3, null]);
    await box.run(`${SMALL} --rounds 2 --out none.json`);
    assertEquals(box.disk.isFile("none.json"), false);
  },
);

appTest(
  "a tree that can't be written goes to the data folder, or else is printed",
  async (box) => {
    const fail = () => {
      throw new Failure("The disk is full.");
    };
    box.disk.write = fail;
    const { err, code } = await box.run(`${SMALL} --out t.json`);
    assertSays(err, "The disk is full.");
    const [path] = find(err, /(home\/tree-\d+\.json)/);
    assertEquals([code, JSON.parse(box.read(path)).limit], [1, null]);
    box.disk.replace = fail;
    const printed = await box.run(`${SMALL} --out t.json`);
    const [json] = find(printed.err, /^(\{.*)/m);
    assertEquals(JSON.parse(json), JSON.parse(box.read(path)));
  },
);

appTest(
  "Ctrl-C leaves a search with what it has, and an evaluation with its count",
  async (box) => {
    const stopped = (args: string) => {
      const terminal = new FakeTerminal();
      terminal.interrupt.abort();
      return box.start(args, terminal).finish();
    };
    const large = "optimize --rules super --effort 999";
    const { out: said } = await stopped(large);
    assertSays(said, MESSAGES.stopped);
    assertDoesNotSay(said, MESSAGES.bestSoFar);
    const { out, code } = await stopped(`${large} --json`);
    assertEquals([code, JSON.parse(out)], [130, {
      codes: 32768,
      total: null,
      proven: false,
    }]);
    assertSays(
      (await stopped("evaluate --rules hex --ai hard --games 900")).err,
      MESSAGES.stopped,
      900,
    );
  },
);
