import { formatCode, parseCode, suggestingFlags } from "../../rules/code.ts";
import { codesTitle } from "../../rules/describe.ts";
import {
  Candidates,
  MOST_EFFORT_CODES,
  MOST_EXACT_CODES,
  Optimizer,
  SharedFindings,
  tallyOf,
  type Task,
} from "../../solver/mod.ts";
import { formatTreeFile } from "../../storage/user/tree_file.ts";
import { Failure } from "../../support/errors.ts";
import { InputError } from "../../support/input_error.ts";
import { range } from "../../support/lists.ts";
import { counted, grouped, printable } from "../../support/words.ts";
import { duration, Progress } from "../../terminal/pacing.ts";
import { Interrupted } from "../../terminal/terminal.ts";
import { tallyPage } from "../../terminal/views/tally_page.ts";
import type { Options } from "../cli/options.ts";
import type { Session } from "../session.ts";

/** Each thread has a memo of its own, so more would take too much memory unasked. */
const MOST_USUAL_THREADS = 16;
/** Below this many codes, a proof is over before a thread has started. */
const FEWEST_FOR_THREADS = 1500;

/** Finds the strategy with the least total of guesses: proven, or as far as an effort goes. */
export default async function optimize(
  options: Options,
  session: Session,
): Promise<void> {
  const { rules, effort, plain = false } = options;
  const task = taskFrom(options);
  const optimizer = new Optimizer(Candidates.of(rules), task);
  const progress = new Progress(
    session.host.terminal,
    plain,
    (seconds) =>
      `${duration(seconds)}, ${
        counted(optimizer.positions, "position")
      } searched. ${bestSoFar(optimizer)}`,
  );
  try {
    await (effort
      ? session.pace(optimizer.improve(effort), progress)
      : prove(optimizer, task, options, session, progress));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    const { total } = optimizer.best;
    if (options.json) {
      session.printJson({
        codes: rules.secrets.count,
        total: total < Infinity ? total : null,
        proven: false,
      });
    } else session.print([`Stopped, unproven. ${bestSoFar(optimizer)}`]);
    await writeTree(optimizer, options, session);
    throw error;
  }
  try {
    report(optimizer, options, session);
  } finally {
    await writeTree(optimizer, options, session);
  }
}

function taskFrom(
  { rules, effort, consistent = false, rounds = Infinity, opening: text }:
    Options,
): Task {
  const { count } = rules.guesses;
  const codes = `${grouped(count)} ${
    rules.spec.freeGuesses ? "guesses" : "codes"
  }`;
  if (count > MOST_EFFORT_CODES) {
    throw new InputError(
      `${codes} are too many: a proof takes ${
        grouped(MOST_EXACT_CODES)
      }, and --effort ${
        grouped(MOST_EFFORT_CODES)
      }. Use evaluate to measure a strategy.`,
    );
  }
  if (count > MOST_EXACT_CODES && !effort) {
    throw new InputError(
      `${codes} are too many for a proof; the limit is ${
        grouped(MOST_EXACT_CODES)
      }. --effort 60 gives the best that a minute finds.`,
    );
  }
  const opening = text === undefined
    ? undefined
    : suggestingFlags(() =>
      parseCode(rules, text, consistent ? "secrets" : "guesses")
    );
  return { consistent, rounds, opening };
}

async function prove(
  optimizer: Optimizer,
  task: Task,
  options: Options,
  session: Session,
  progress: Progress,
): Promise<void> {
  const { host } = session;
  const { spec, secrets } = options.rules;
  const {
    threads = secrets.count < FEWEST_FOR_THREADS
      ? 1
      : Math.min(host.cores, MOST_USUAL_THREADS),
  } = options;
  const shared = threads > 1 ? SharedFindings.forThreads(threads) : undefined;
  const helpers = shared
    ? range(threads - 1).map(() =>
      host.startHelper({ spec, task, buffer: shared.buffer })
    )
    : [];
  try {
    await session.pace(optimizer.prove(shared), progress);
  } finally {
    for (const end of helpers) end();
  }
}

function bestSoFar({ best: { total } }: Optimizer): string {
  return `Best total so far: ${total < Infinity ? grouped(total) : "none"}`;
}

function report(
  { best: { strategy }, proven }: Optimizer,
  options: Options,
  session: Session,
): void {
  const { rules, rounds, consistent } = options;
  const codes = rules.secrets.count;
  const within = rounds ? `within ${counted(rounds, "round")}` : "";
  if (!strategy) {
    if (options.json) session.printJson({ codes, total: null, proven });
    const kind = `${consistent ? "candidates-only " : ""}strategy${
      options.opening ? " with that opening" : ""
    }`;
    throw new Failure(
      proven
        ? `No ${kind} finds every secret ${within}.`
        : `This effort found no ${kind} that finds every secret ${within}.`,
    );
  }
  const tally = tallyOf(Candidates.of(rules), strategy);
  const opening = formatCode(rules, strategy.guess);
  if (options.json) {
    return session.printJson({ codes, ...tally.figures, opening, proven });
  }
  const heading = [
    `${proven ? "Proven best" : "Best found, with no proof,"} for ${
      codesTitle(rules.spec)
    } (${grouped(codes)} codes)`,
    within,
    consistent && "candidates only",
    options.opening && `opening ${opening}`,
  ].filter(Boolean).join(", ");
  session.print(
    tallyPage(heading, tally, session.drawsPictures, {
      last: [["Opening", opening]],
    }),
  );
}

/** A failure to write must not cost the result of a long search. */
async function writeTree(
  { best: { strategy } }: Optimizer,
  options: Options,
  session: Session,
): Promise<void> {
  const { rules, out, consistent = false, rounds: limit = null } = options;
  if (!out || !strategy) return;
  const text = formatTreeFile({ rules, consistent, limit, strategy });
  try {
    await session.host.files.write(out, text);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${error.message} ${rescue(text, session)}`);
  }
}

function rescue(text: string, session: Session): string {
  const { data } = session.host;
  const name = `tree-${session.now().getTime()}.json`;
  try {
    data.replace(name, text);
    return `The tree is in ${printable(data.pathOf(name))} instead.`;
  } catch {
    return `So here is the tree:\n${text.trim()}`;
  }
}
