import type { Columns } from '../card.js';
import { eachChance } from '../cell.js';
import type { Result } from '../results.js';
import { type Kind, type Rates, ratesOf } from './rates.js';

/** A side of a card before it is laid out, in chances of 108. The ballpark chances are whole. */
export interface Plan extends Rates {
  diamonds: number;
  triangles: number;
}

/** How often a diamond is a homer, and a triangle a single. */
export interface ParkOdds {
  homer: number;
  single: number;
}

export const NEUTRAL_PARK: ParkOdds = { homer: 0.5, single: 0.5 };

const KIND_OF: Partial<Record<Result['type'], Kind>> = {
  single: 'single',
  double: 'double',
  triple: 'triple',
  homer: 'homer',
  'n-homer': 'homer',
  walk: 'walk',
  'hit-by-pitch': 'hbp',
  strikeout: 'strikeout',
};

/** Counts up a printed side. */
export function planOf(columns: Columns): Plan {
  const plan: Plan = { ...ratesOf(() => 0), diamonds: 0, triangles: 0 };
  eachChance(columns, ({ type }, chances) => {
    const key = type === 'diamond' ? 'diamonds' : type === 'triangle' ? 'triangles' : KIND_OF[type];
    if (key) plan[key] += chances;
  });
  return plan;
}

/** What a side yields in a park, leaving out its X chances. */
export function worthIn(park: ParkOdds, plan: Plan): Rates {
  const rates = ratesOf((kind) => plan[kind]);
  rates.single += plan.triangles * park.single;
  rates.homer += plan.diamonds * park.homer;
  return rates;
}

/** A pitcher's side, given the share of batters who are W and so get only singles from its homers. */
export function againstWeak(rates: Rates, share: number): Rates {
  return { ...rates, single: rates.single + share * rates.homer, homer: (1 - share) * rates.homer };
}
