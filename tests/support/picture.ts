import { range, withoutGaps } from "../../src/support/lists.ts";
import { App } from "./app.ts";
import { Window } from "./window.ts";

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 12];
const [GROUND, INK, DIM_INK] = ["#1f1f1f", "#d4d4d4", "#8d8d8d"];

/** The red, green and blue of one of xterm's colours from 16 on. */
export function channelsOf(color: number) {
  if (color >= 232) return range(3).map(() => 8 + 10 * (color - 232));
  const levels = [36, 6, 1].map((unit) => Math.floor((color - 16) / unit) % 6);
  return levels.map((level) => level && 55 + 40 * level);
}

/** The README's picture: a game with some marks and a checked row, as the emulator shows it. */
export async function readmePicture() {
  const window = await Window.open(
    "solo --secret 1839",
    undefined,
    new App(),
    true,
  );
  await window.type(
    "1234\r5678\r1506\r/out 056\r/hold 1...\r/in 8\r/not 8 4\r1738",
  );
  const css = (color: number) => `rgb(${channelsOf(color)})`;
  const shapes = window.cells.flatMap(
    ({ x, y, text, label, ground, isInverse, isDim, isBold, isStruck }) => {
      const [left, top] = [MARGIN + x * WIDTH, MARGIN + y * HEIGHT];
      const fill = isInverse ? INK : ground >= 0 && css(ground);
      const ink = isInverse
        ? GROUND
        : label >= 0
        ? css(label)
        : isDim
        ? DIM_INK
        : INK;
      const style = (isBold ? ' font-weight="bold"' : "") +
        (isStruck ? ' text-decoration="line-through"' : "");
      return withoutGaps([
        fill &&
        `<rect x="${left}" y="${top}" width="${WIDTH}" height="${HEIGHT}" fill="${fill}"/>`,
        !!text.trim() &&
        `<text x="${left + WIDTH / 2}" y="${
          top + 15
        }" fill="${ink}"${style}>&#${text.codePointAt(0)};</text>`,
      ]);
    },
  );
  const size = `width="${80 * WIDTH + 2 * MARGIN}" height="${
    24 * HEIGHT + 2 * MARGIN
  }"`;
  const font =
    'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} shape-rendering="crispEdges">`,
    `<rect ${size} rx="8" fill="${GROUND}"/>`,
    shapes.join(""),
    "</svg>\n",
  ].join("\n");
}
