// Measures the figures of docs/performance.md. Arguments choose benchmarks.
import { killAtRandom, playAtOnce } from "../../tests/support/durability.ts";
import { inSandbox, type Sandbox } from "../../tests/support/process.ts";
import { custom, hex } from "../../tests/support/rules.ts";
import { median, repeat, report, timeCommand, timeGame } from "./measure.ts";

const BENCHMARKS: Record<string, (box: Sandbox) => Promise<void>> = {
  async start(box) {
    box.write("empty.ts", "");
    const empty = new Deno.Command(Deno.execPath(), {
      args: ["run", box.path("empty.ts")],
    });
    for (const args of ["", "solo", "reverse", "solo --rules hex"]) {
      const pairs = await repeat(31, async () => {
        const started = performance.now();
        await empty.output();
        const between = performance.now();
        const program = box.start(args);
        await program.expect(/^(Choose|Your).*:$/m);
        const prompted = performance.now();
        await program.finish();
        return [between - started, prompted - between];
      });
      const [base, ours] = [0, 1].map((i) =>
        median(pairs.map((pair) => pair[i]))
      );
      console.log(
        `  ${args || "menu"}: ${ours.toFixed(0)} ms, ` +
          `${(ours / base).toFixed(2)} times an empty script's ${
            base.toFixed(0)
          } ms`,
      );
    }
  },

  async rounds() {
    for (
      const mode of [
        "solo",
        "solo --adversary",
        "duel --ai hard",
        "reverse --ai hard",
      ]
    ) {
      report(
        mode,
        await repeat(15, (i) => timeGame(hex, `${mode} --rules hex`, i)),
      );
    }
  },

  async expert() {
    const large = custom(7, 16, { repeats: false });
    for (
      const mode of ["duel --ai expert", "reverse", "reverse --no-consistent"]
    ) {
      const args = `${mode} --rules hex --rounds 12`;
      report(`hex ${mode}`, await repeat(15, (i) => timeGame(hex, args, i)));
      report(
        `7 of 16 ${mode}`,
        await repeat(15, (i) => timeGame(large, `${args} --length 7`, i)),
      );
    }
  },

  async coach(box) {
    const help = ["/left", "/hint", "/hint"];
    report(
      "hex hints",
      await repeat(5, (i) => timeGame(hex, "solo --rules hex", i, help)),
    );
    const guesses = "012345 6789ab cdef01 234567 89abcd ef0123 456789";
    await command(box, `review --rules hex --secret 5d27e9 ${guesses}`);
    await command(
      box,
      "review --secret 4281 0123 4567 8901 2345 6789 1357 2468",
    );
  },

  async stats(box) {
    await box.run(
      "duel --ai easy --secret 4281 --seed 1",
      "5940 0123 4567 8901 2345 4281",
    );
    const game = JSON.parse(box.read("home/history.jsonl"));
    const record = (): string =>
      `\n${JSON.stringify({ ...game, id: crypto.randomUUID() })}\n`;
    box.write(
      "home/history.jsonl",
      Array.from({ length: 100_000 }, record).join(""),
    );
    await command(box, "stats");
  },

  async durability(box) {
    await playAtOnce(box, 20);
    const { ended, resumed } = await inSandbox((box) => killAtRandom(box, 200));
    console.log(
      `  20 games at once all recorded; of 200 killed games, all ${ended} ` +
        `seen to end were recorded and ${resumed} more were resumed`,
    );
  },

  async evaluate(box) {
    await command(
      box,
      "evaluate --ai entropy --length 5 --symbols 12345678 --repeats",
    );
  },

  async optimize(box) {
    await command(box, "optimize --rules mastermind");
    await command(box, "optimize --rules mastermind --symbols 1234567");
    await command(box, "optimize --rules bulls");
  },

  async hex(box) {
    await command(box, "evaluate --rules hex --games 1000 --seed 1", 1);
  },
};

async function command(box: Sandbox, args: string, times = 3): Promise<void> {
  const costs = await repeat(times, () => timeCommand(box, `${args} --json`));
  const { total, games, lost } = JSON.parse(costs[0].out);
  report(args, costs, JSON.stringify({ total, games, lost }).slice(1, -1));
}

const names = Deno.args.length > 0 ? Deno.args : Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(" ")}`);
  Deno.exit(2);
}
for (const name of names) {
  console.log(name);
  await inSandbox(BENCHMARKS[name]);
}
