import type { Ruleset } from '../game/ruleset.js';
import { jhml } from './jhml/index.js';
import { statisPro } from './statis-pro/index.js';

/** The one place that lists the rulesets. The first is the default. */
export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [statisPro, jhml];

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
