import { dim } from "@std/fmt/colors";
import {
  type HowToPlay,
  markSentences,
  noPlacesSentence,
  workedExample,
} from "../game/how_to_play.ts";
import type { Code } from "../rules/code.ts";
import { codesTitle } from "../rules/describe.ts";
import { replyInWords } from "../rules/reply.ts";
import { capitalized, ordinal } from "../support/words.ts";
import { flow, table } from "../ui/layout.ts";
import type { KeyHints } from "../ui/live/frame.ts";
import { keyHelp, title } from "../ui/palette.ts";
import type { Page } from "../ui/screen.ts";
import { wrap } from "../ui/wrap.ts";
import { drawMark, drawTile } from "./tiles.ts";

/** How to play some rules in some mode, with an example worked place by place. */
export function rulesPage(how: HowToPlay, keys: KeyHints = {}): Page {
  const { rules } = how;
  const { secret, guess, reply, places } = workedExample(rules);
  const tileOf = (symbol: number): string => drawTile(rules, { symbol }, 3);
  const tiles = (code: Code): string =>
    rules.unpack(code).map(tileOf).join(" ");
  const earned = `${tiles(guess)} gets ${replyInWords(rules, reply)}`;
  const pair = [[dim("Secret"), tiles(secret)], [dim("Guess"), earned]];
  const example = table(pair, "ll", 1);
  const reasons = places.map(({ mark, reason }, place) => [
    dim(capitalized(ordinal(place))),
    tileOf(rules.symbolAt(guess, place)),
    reason,
    mark ? ` ${drawMark(rules, mark)} ${mark.name}` : "",
  ]);
  const worked = table(reasons, "llll", 1);
  const name = title(`How to play: ${codesTitle(rules.spec)} · ${how.title}`);
  const signs = rules.scoring.inSigns ? ` ${markSentences(rules)[0]}` : "";
  const caveat = noPlacesSentence() + signs;
  const sections = [[name], [how.task], example, worked, [caveat]];
  return ({ rows, columns }) => {
    const wrapped = [...sections, flow(keyHelp(keys), columns, 2)].map((
      lines,
    ) => lines.flatMap((line) => wrap(line, columns)));
    // The gaps are the first thing to go in a low window.
    const gaps = rows - wrapped.flat().length;
    return wrapped.flatMap((lines, i) =>
      i > 0 && i <= gaps ? ["", ...lines] : lines
    );
  };
}
