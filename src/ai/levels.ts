import {
  entropy,
  expectedSize,
  largestGroup,
  type Metric,
  mostParts,
} from "../solver/mod.ts";
import type { Ai, AiSettings } from "./ai.ts";
import { ExpertAi, MetricAi } from "./planning_ais.ts";
import { CasualAi, EasyAi, HardAi, MediumAi } from "./random_ais.ts";

/** All that the program knows of a computer player. */
export interface Level {
  readonly title: string;
  readonly description: string;
  /** Whether the menu offers it. */
  readonly inMenu?: boolean;
  /** Whether it takes any notice of the replies that it gets. */
  readonly readsReplies: boolean;
  /** Whether it weighs its guesses, rather than drawing them by lot. */
  readonly looksAhead: boolean;
  /** Whether it plays from a shipped strategy, where the rules have one. */
  readonly usesBook?: boolean;
  create(settings: AiSettings): Ai;
}

const BY_LOT = {
  inMenu: true,
  readsReplies: false,
  looksAhead: false,
} as const;
const WEIGHING = { readsReplies: true, looksAhead: true } as const;

const TABLE = {
  easy: {
    ...BY_LOT,
    title: "Easy",
    description: "Guesses at random",
    create: (settings) => new EasyAi(settings),
  },
  medium: {
    ...BY_LOT,
    title: "Medium",
    description: "At random, but never twice",
    create: (settings) => new MediumAi(settings),
  },
  casual: {
    ...BY_LOT,
    title: "Casual",
    description: "Remembers its last three replies",
    readsReplies: true,
    create: (settings) => new CasualAi(settings),
  },
  hard: {
    ...BY_LOT,
    title: "Hard",
    description: "Only codes that fit every reply",
    readsReplies: true,
    create: (settings) => new HardAi(settings),
  },
  expert: {
    ...WEIGHING,
    title: "Expert",
    description: "Looks ahead; often perfect",
    inMenu: true,
    usesBook: true,
    create: (settings) => new ExpertAi(settings),
  },
  knuth: textbook("Knuth", "The smallest largest group", largestGroup),
  entropy: textbook("Entropy", "The most information", entropy),
  "expected-size": textbook(
    "Expected-size",
    "The smallest expected group",
    expectedSize,
  ),
  "most-parts": textbook("Most-parts", "The most groups", mostParts),
} satisfies Record<string, Level>;

/** The name of a computer player, as `--ai` takes it. */
export type LevelName = keyof typeof TABLE;

/** The computer players, from the weakest to the textbook strategies. */
export const LEVELS: Readonly<Record<LevelName, Level>> = TABLE;

function textbook(title: string, description: string, metric: Metric): Level {
  const create: Level["create"] = (settings) => new MetricAi(settings, metric);
  return { ...WEIGHING, title, description, create };
}
