import {
  entropy,
  expectedSize,
  largestGroup,
  mostParts,
} from "../solver/metrics.ts";
import type { Ai, AiSettings } from "./ai.ts";
import { EasyAi } from "./easy_ai.ts";
import { ExpertAi } from "./expert_ai.ts";
import { HardAi } from "./hard_ai.ts";
import type { Level } from "./levels.ts";
import { MediumAi } from "./medium_ai.ts";
import { MetricAi } from "./metric_ai.ts";

/** Makes the computer player of a level. */
export function createAi(level: Level, settings: AiSettings): Ai {
  switch (level) {
    case "easy":
      return new EasyAi(settings);
    case "medium":
      return new MediumAi(settings);
    case "hard":
      return new HardAi(settings);
    case "expert":
      return new ExpertAi(settings);
    case "knuth":
      return new MetricAi(settings, largestGroup);
    case "entropy":
      return new MetricAi(settings, entropy);
    case "expected-size":
      return new MetricAi(settings, expectedSize);
    case "most-parts":
      return new MetricAi(settings, mostParts);
  }
}
