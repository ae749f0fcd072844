import type { Outcome } from "../../game/ending.ts";
import { createGame, type GameLog, modeOf, MODES } from "../../game/modes.ts";
import { rulesKey } from "../../rules/rule_sets.ts";
import { loadBookFor } from "../../storage/books.ts";
import { Recorder } from "../../storage/records/recorder.ts";
import { guessesIn } from "../../storage/user/guess_file.ts";
import { Random } from "../../support/random.ts";
import { Interrupted } from "../../terminal/terminal.ts";
import { matchLine } from "../../text/narration.ts";
import { type Options, optionsFrom } from "../cli/options.ts";
import type { Session } from "../session.ts";
import { offerNext, showEnding } from "./after_game.ts";
import { GameLoop } from "./game_loop.ts";
import { saveWithoutAsking } from "./saving.ts";
import { offerSecondChance } from "./second_chance.ts";
import { type Start, startOf } from "./start.ts";

/**
 * Plays a game, and then as many more of its kind as the player asks for.
 * `inMenu` says where leaving leads.
 */
export async function play(
  first: Start,
  options: Options,
  session: Session,
  inMenu = false,
): Promise<void> {
  const outcomes: Outcome[] = [];
  let start = first;
  if (start.counted && !start.resumed && session.isAttended) {
    const loop = await open({ log: start.counted }, session);
    await session.pace(loop.game.prepare());
    loop.view.update();
    await showEnding(loop, start.counted);
    if (!await offerNext(loop, options, inMenu)) return;
  }
  for (let current = options;;) {
    if (start.counted) {
      session.screen.say("You have played this one, so this is only practice.");
    }
    const loop = await open(start, session, outcomes);
    const outcome = await playToEnd(loop, start, current);
    // Scripts expect "What next?" only after a recorded game that the menu has started.
    const isAsked = session.isAttended ||
      (inMenu && MODES[start.log.mode].isRecorded);
    if (!outcome || !isAsked) return;
    if (modeOf(loop.game).hasRival) outcomes.push(outcome);
    if (outcomes.length > 1) session.screen.say(matchLine(outcomes));
    if (!await offerNext(loop, current, inMenu)) return;
    current = optionsForAnother(start.log, current);
    start = await startOf(start.log.mode, current, session);
  }
}

async function open(
  start: Start,
  session: Session,
  match: readonly Outcome[] = [],
): Promise<GameLoop> {
  const { log } = start;
  const game = createGame(
    log,
    await loadBookFor(log.level, log.rules, log.consistent),
  );
  return new GameLoop(
    game,
    session,
    new Recorder(session, start),
    match.length > 0 ? matchLine(match) : undefined,
  );
}

/** Gives how the game counts, unless it is left unfinished. */
async function playToEnd(
  loop: GameLoop,
  { counted }: Start,
  options: Options,
): Promise<Outcome | undefined> {
  const { game, session, recorder } = loop;
  const { guesses: file, save } = options;
  const flags = MODES[game.setup.mode].flags;
  const guesses = file && flags.includes("guesses")
    ? guessesIn(
      game.log,
      await session.read(file),
      file,
      (line) => session.screen.say(line),
    )
    : undefined;
  const sayIfResumable = (): void => {
    if (recorder.resumable) {
      session.screen.say("The game is kept, so you can resume it.");
    }
  };

  try {
    do {
      while (await loop.run(guesses) && await offerSecondChance(loop));
      if (!game.ending) return void sayIfResumable();
    } while (!recorder.finish(game));
    await showEnding(loop, counted);
    return game.outcome;
  } catch (error) {
    if (error instanceof Interrupted) sayIfResumable();
    throw error;
  } finally {
    if (save && flags.includes("save")) {
      await saveWithoutAsking(game, save, session);
    }
  }
}

/** The same kind of game with a new seed, and without whatever fixed the last one. */
function optionsForAnother(log: GameLog, options: Options): Options {
  const { rules, consistent, level, even, difficulty } = log;
  const seed = new Random(options.seed, "again").below(2 ** 32);
  const codes = rulesKey(rules.spec) === rulesKey(options.rules.spec)
    ? options.codes
    : undefined;
  const { save } = options;
  return {
    ...optionsFrom({}),
    rules,
    seed,
    consistent,
    ai: level && [level],
    even,
    difficulty,
    codes,
    save,
  };
}
