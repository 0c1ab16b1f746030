import type { Ruleset } from '../game/ruleset.js';
import { statisPro } from './statis-pro/index.js';

/** The one place that lists the rulesets. The first is the default. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [statisPro];

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
