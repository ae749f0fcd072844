import { Failure } from "../../support/errors.ts";
import { play } from "../play/play.ts";
import { resumed } from "../play/start.ts";
import type { Session } from "../session.ts";
import type { Settings } from "../settings.ts";

/** Goes on with the game that was left last. */
export default async function resume(
  settings: Settings,
  session: Session,
): Promise<void> {
  const [latest] = await session.pace(
    session.unfinished.list((message) => session.warn(message)),
  );
  if (!latest) throw new Failure("There is no unfinished game to resume.");
  await session.goLive();
  await play(await resumed(latest, settings, session), settings, session);
}
