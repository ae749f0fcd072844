import { ADDED, type Choice } from "../terminal/screen.ts";
import type { Session } from "./session.ts";

/**
 * Shows a menu that ends in Back, which gives undefined. An arrow-key menu
 * starts on the entry that was chosen last under the same `memory`.
 */
export function chooseOrGoBack<T>(
  session: Session,
  message: string,
  choices: readonly Choice<T>[],
  memory?: string,
): Promise<T | undefined> {
  const back = {
    name: "Back",
    description: "One step back",
    value: undefined,
    isCancel: true,
  };
  return chooseRemembering<T | undefined>(
    session,
    message,
    [...choices, back],
    memory,
  );
}

/** The same for a menu that has its own way out. */
export async function chooseRemembering<T>(
  session: Session,
  message: string,
  choices: readonly Choice<T>[],
  memory?: string,
): Promise<T> {
  const { screen } = session;
  if (!memory || !screen.live) {
    return (await screen.choose(message, choices)).value;
  }
  const last = choices.find(({ name }) =>
    name === session.preferences.choiceAt(memory)
  );
  const chosen = await screen.choose(
    message,
    last
      ? choices.map((choice) => ({ ...choice, preferred: choice === last }))
      : choices,
  );
  if (!chosen.isCancel) session.preferences.noteChoice(memory, chosen.name);
  return chosen.value;
}

/** Asks until `parse` takes the answer. An empty line gives undefined. */
export function askOrGoBack<T>(
  { screen }: Session,
  message: string,
  parse: (text: string) => T,
  unseen = false,
): Promise<T | undefined> {
  const prompt = screen.live ? message : `${message} (Enter to go back)`;
  return screen.askFor(
    prompt,
    (text) => /^(\/back|\/quit)?$/i.test(text) ? undefined : parse(text),
    unseen,
  );
}

/** How many entries of a long list the first release showed, with Back after them. */
const FIRST_LISTED = 16;

/** Marks the entries of a long list that must follow Back in a plain menu. */
export function withLaterOnesAdded<T>(
  choices: readonly Choice<T>[],
): Choice<T>[] {
  return choices.map((choice, i) =>
    i < FIRST_LISTED ? choice : { ...choice, ...ADDED }
  );
}
