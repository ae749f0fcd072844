import type { Session } from "../session/session.ts";
import type { Candidates } from "../solver/mod.ts";
import type { Activity } from "../table/activity.ts";
import type { Show } from "../table/desk.ts";
import type { Table } from "../table/table.ts";
import type { Coach } from "../coach/hints/coach.ts";

/** An activity in which the player may have hints, and may give up. */
export interface Coached extends Activity {
  readonly fitting: Candidates;
  /** The next hint, out of those that a coach can give. */
  hint(coach: Coach): Promise<Show>;
  giveUp(): void;
  /** Explains the player's move with a number, or else the last one. */
  explainMove(number: string): string;
}

/** Whether an activity can give hints. */
export function isCoached(activity: Activity): activity is Coached {
  return "hint" in activity;
}

/** How the player asks for a hint. */
export const HINT_COMMAND = { name: "/hint", key: "!" };

/** Shows the next slide of the hint that is on view, or else a new hint. */
export function hint(activity: Coached, table: Table): Promise<void> | void {
  if (activity.desk.helped && activity.desk.canStep(1)) {
    return activity.desk.step(1);
  }
  return help(
    activity,
    async () => activity.hint(await coachFor(activity, table)),
  );
}

/** Shows some help, which marks the activity as helped. */
export async function help(
  { desk }: Activity,
  make: () => Promise<Show>,
): Promise<void> {
  desk.helped = true;
  desk.show(await make());
}

/** Explains the move with a number, or else the hint, or else the last move. */
export function explain(
  activity: Coached,
  { screen }: Session,
  number: string,
): void {
  const { showing, slide } = activity.desk;
  if (showing && slide?.why && !number) {
    const slides = showing.slides.toSpliced(showing.at, 1, ...slide.why);
    activity.desk.show({ ...showing, slides }, showing.at);
  } else screen.say(activity.explainMove(number));
}

/** Writes all that is proven into the notes. Clues get one step, since all would be the answer. */
export async function fill(activity: Coached, table: Table): Promise<void> {
  const { session } = table;
  activity.desk.helped = true;
  const coach = await coachFor(activity, table);
  const write = await session.pace(
    coach.unnoted(activity.evidence.noun === "clue"),
  );
  if (write.length === 0) {
    session.screen.say(
      "Your notes already have everything that can be proved.",
    );
  }
  await table.mark({ write });
}

/** The reasoning is loaded only now, so that a game starts sooner. */
async function coachFor(
  { evidence, fitting, desk }: Coached,
  { view, session }: Table,
): Promise<Coach> {
  const { Coach } = await import("../coach/hints/coach.ts");
  return new Coach(evidence, fitting, desk, {
    again: view.howToGive(HINT_COMMAND),
    play: session.audience.canBeAsked ? "Press Enter to play it." : "",
  });
}
