import {
  BLACK,
  type Fill,
  hasFineColors,
  isLightTerminal,
  type Style,
  tone,
  WHITE,
} from "../ui/palette.ts";

// What the colours of tiles and pegs are. They follow the setting for colour blindness.

const USUAL = {
  here: [28, WHITE],
  elsewhere: [136, BLACK],
  in: [27, WHITE],
  plain: [240, WHITE],
  covered: [60, WHITE],
  lost: [124, WHITE],
  /** The row that is being typed, and the rows that are still to come. */
  typed: [252, BLACK],
  empty: [236, 248],
} satisfies Record<string, Fill>;

/** On a light terminal, the fills that mean nothing by their hue are light too. */
const ON_LIGHT: Partial<typeof USUAL> = {
  plain: [250, BLACK],
  typed: [153, BLACK],
  empty: [255, 241],
};

const COLOR_BLIND: typeof USUAL = {
  ...USUAL,
  here: [27, WHITE],
  elsewhere: [166, BLACK],
  in: [67, BLACK],
};

let colors = USUAL;

export function useColorBlindColors(isOn: boolean): void {
  colors = isOn ? COLOR_BLIND : USUAL;
}

/** Whether colours alone can tell the player what a tile means. */
export function canRelyOnColor(): boolean {
  return hasFineColors() && colors === USUAL;
}

export function tileFill(name: keyof typeof USUAL): Fill {
  return (isLightTerminal() && ON_LIGHT[name]) || colors[name];
}

/** Text in the colour of "right place". */
export const good: Style = (text) => tone(colors.here[0])(text);

/** Text in the colour of "wrong place". */
export const amber: Style = (text) => tone(colors.elsewhere[0])(text);

/** The wood that black and white pegs stand in. */
const WOOD = 137;

export const HOLE_FILL: Fill = [WOOD, 94];

const PEG_FILLS: Readonly<Record<string, Fill>> = {
  red: [160, WHITE],
  green: [34, BLACK],
  blue: [26, WHITE],
  yellow: [220, BLACK],
  orange: [208, BLACK],
  purple: [91, WHITE],
  white: [253, BLACK],
  black: [237, WHITE],
  pink: [218, BLACK],
  brown: [94, WHITE],
  cyan: [44, BLACK],
  turquoise: [43, BLACK],
  violet: [98, WHITE],
  magenta: [163, WHITE],
  lime: [118, BLACK],
  "dark blue": [19, WHITE],
  "light blue": [117, BLACK],
  "dark green": [22, WHITE],
  "light green": [120, BLACK],
};

const GREY_FILL: Fill = [246, BLACK];

/** Black and white pegs on their wood. */
export const KEY_PEG_FILLS: Readonly<Record<string, Fill>> = {
  exact: [WOOD, BLACK],
  near: [WOOD, WHITE],
  rest: [WOOD, BLACK],
};

/** How to paint a peg, by the name of its colour. */
export function pegFill(color: string): Fill {
  const known = [color, ...color.split(" ")].find((name) =>
    Object.hasOwn(PEG_FILLS, name)
  );
  return known ? PEG_FILLS[known] : GREY_FILL;
}
