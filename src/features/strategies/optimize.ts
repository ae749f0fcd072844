import { suggestingFlags } from "../../rules/admitting.ts";
import { formatCode } from "../../rules/code.ts";
import { codesTitle } from "../../rules/describe.ts";
import type { Session } from "../../session/session.ts";
import type { Settings } from "../../session/settings.ts";
import { Candidates, LATE_PRICE, tallyOf } from "../../solver/mod.ts";
import {
  Optimizer,
  parseOpening,
  SharedFindings,
  type Task,
  taskFor,
} from "../../solver/tools.ts";
import { Failure } from "../../support/errors.ts";
import { range } from "../../support/lists.ts";
import { counted, withCommas } from "../../support/words.ts";
import { duration, type Progress } from "../../ui/device/pacing.ts";
import { Interrupted } from "../../ui/device/terminal.ts";
import { lostShare, tallyPage } from "./tally_page.ts";
import { writeTree } from "./trees.ts";

/** The default stops here, because each thread takes memory for a memo of its own. */
const MOST_USUAL_THREADS = 16;
/** Below this many codes, a proof is over before a thread has started. */
const FEWEST_FOR_THREADS = 1500;

/** Finds the strategy with the least total of guesses: proven, or as far as an effort goes. */
export default async function optimize(
  settings: Settings,
  session: Session,
): Promise<void> {
  const { rules } = settings;
  const { effort } = session.flags;
  // Only a refused opening gets advice on flags. Rules that are too large do not.
  suggestingFlags(rules, (rules) => parseOpening(rules, session.flags));
  const task = taskFor(rules, {
    ...session.flags,
    mostWins: session.flags["most-wins"],
  });
  session.host.terminal.catchSignals();
  const optimizer = new Optimizer(Candidates.of(rules), task);
  const progress = session.progress((seconds) => {
    const searched = `${counted(optimizer.positions, "position")} searched`;
    return `${duration(seconds)}, ${searched}. ${bestSoFar(optimizer)}`;
  });
  try {
    await (effort
      ? session.pace(optimizer.improve(effort), progress)
      : prove(optimizer, task, settings, session, progress));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    // After a hang-up nothing can be printed, so the file comes first.
    await writeBest(optimizer, task, settings, session).finally(() => {
      const { total, lost } = figuresOf(optimizer);
      if (session.flags.json) {
        session.printJson({
          codes: rules.secrets.count,
          total: total ?? null,
          // Only a search that may lose games puts a price on them.
          lost: task.latePrice === undefined ? undefined : lost,
          proven: false,
        });
      } else session.print([`Stopped, unproven. ${bestSoFar(optimizer)}`]);
    });
    throw error;
  }
  try {
    report(optimizer, settings, session);
  } finally {
    await writeBest(optimizer, task, settings, session);
  }
}

async function prove(
  optimizer: Optimizer,
  task: Task,
  settings: Settings,
  session: Session,
  progress: Progress,
): Promise<void> {
  const { host } = session;
  const { spec, secrets } = settings.rules;
  const cores = Math.min(host.cores, MOST_USUAL_THREADS);
  const usual = secrets.count < FEWEST_FOR_THREADS ? 1 : cores;
  const { threads = usual } = session.flags;
  const shared = threads > 1 ? SharedFindings.forThreads(threads) : undefined;
  const job = shared && { spec, task, buffer: shared.buffer };
  const helpers = range(threads - 1).map(() => host.startHelper(job!));
  try {
    await session.pace(optimizer.prove(shared), progress);
  } finally {
    for (const end of helpers) end();
  }
}

/** The guesses of the best strategy so far, and the games that it loses. */
function figuresOf(
  { best: { total } }: Optimizer,
): { total?: number; lost?: number } {
  return total < Infinity
    ? { total: total % LATE_PRICE, lost: Math.floor(total / LATE_PRICE) }
    : {};
}

function bestSoFar(optimizer: Optimizer): string {
  const { total, lost } = figuresOf(optimizer);
  const losses = lost ? `, with ${withCommas(lost)} lost` : "";
  return `Best total so far: ${total ? withCommas(total) : "none"}${losses}`;
}

function report(
  { best: { strategy }, proven }: Optimizer,
  settings: Settings,
  session: Session,
): void {
  const { rules, consistent } = settings;
  const { rounds, "most-wins": mostWins } = session.flags;
  const codes = rules.secrets.count;
  const within = rounds ? `within ${counted(rounds, "round")}` : "";
  if (!strategy) {
    if (session.flags.json) session.printJson({ codes, total: null, proven });
    const opening = session.flags.opening ? " with that opening" : "";
    const kind = `${consistent ? "candidates-only " : ""}strategy${opening}`;
    const goal = `finds every secret ${within}.`;
    const none = proven ? `No ${kind}` : `This effort found no ${kind} that`;
    throw new Failure(`${none} ${goal}`);
  }
  const tally = tallyOf(Candidates.of(rules), strategy, rounds);
  const opening = formatCode(rules, strategy.guess);
  if (session.flags.json) {
    const lost = mostWins ? tally.lost : undefined;
    const { figures } = tally;
    return session.printJson({ codes, ...figures, lost, opening, proven });
  }
  const claim = proven ? "Proven best" : "Best found, with no proof,";
  const heading = [
    `${claim} for ${codesTitle(rules.spec)} (${withCommas(codes)} codes)`,
    mostWins ? `most wins ${within}` : within,
    consistent && "candidates only",
    session.flags.opening && `opening ${opening}`,
  ].filter(Boolean).join(", ");
  const first = mostWins ? [["Lost", lostShare(tally)]] : [];
  const extras = { first, last: [["Opening", opening]] };
  session.print(tallyPage(heading, tally, extras));
}

async function writeBest(
  { best: { strategy } }: Optimizer,
  task: Task,
  { rules }: Settings,
  session: Session,
): Promise<void> {
  const { consistent, rounds, latePrice } = task;
  // A strategy that may lose games claims no limit.
  const limit = rounds < Infinity && !latePrice ? rounds : null;
  if (strategy) {
    await writeTree({ rules, consistent, limit, strategy }, session);
  }
}
