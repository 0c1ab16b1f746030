import type { Hand } from '../../../game/cards.js';
import type { Split, SplitLine } from '../../../game/season.js';
import { CHANCES, type Sided, sided } from '../card.js';
import type { Charts } from '../charts/index.js';
import { clamp } from '../rolls.js';
import { type Kind, type Rates, ratesOf } from './rates.js';

export type Platooning = Pick<Charts['card-making'], 'platoon' | 'splitSample'>;

/** What decides how a man's card is divided between its two sides. */
export interface Handed {
  own: Hand | 'S';
  /** The share of his turns that come against each hand. */
  met: Sided<number>;
  rates: Rates;
  record: Split | undefined;
}

/** Left-handers have the wider split, at the plate and on the mound. */
const WIDTH: Sided<number> = { L: 0.65, R: 0.4 };
const STATS: Record<Kind, keyof SplitLine> = {
  single: '1B',
  double: '2B',
  triple: '3B',
  homer: 'HR',
  walk: 'BB',
  hbp: 'HBP',
  strikeout: 'SO',
};

/** Tilts some rates toward the opposite hand, as for anyone of his hand. */
function usualSplit(whole: Rates, { own, met }: Handed, platoon: Rates): Sided<Rates> {
  if (own === 'S') return { L: whole, R: whole };
  const edge = ratesOf((kind) => platoon[kind] ** (2 * WIDTH[own]));
  const same = ratesOf((kind) => whole[kind] / (met[own] + (1 - met[own]) * edge[kind]));
  return sided((hand) => (hand === own ? same : ratesOf((kind) => same[kind] * edge[kind])));
}

/** The two sides of a card. Over the hands that he meets, they yield what was wanted of the whole. */
export function splitCard(wanted: Rates, man: Handed, { platoon, splitSample }: Platooning): Sided<Rates> {
  const sides = usualSplit(wanted, man, platoon);
  const { met, record } = man;
  if (!record || record.L.PA * record.R.PA * met.L * met.R === 0) return sides;
  // The gap between two rates is as certain as one rate would be over this many turns.
  const turns = 1 / (1 / record.L.PA + 1 / record.R.PA);
  const trust = turns / (turns + splitSample);
  const usual = usualSplit(man.rates, man, platoon);
  const lean = ratesOf((kind) => {
    const gap = record.L[STATS[kind]] / record.L.PA - record.R[STATS[kind]] / record.R.PA;
    // His card settles half of his turns, and has to carry the whole of his difference from the usual man.
    const chances = 2 * CHANCES * trust * (gap - (usual.L[kind] - usual.R[kind]));
    // One side cannot give the other more than it has.
    return clamp(chances, -Math.max(0, sides.L[kind]) / met.R, Math.max(0, sides.R[kind]) / met.L);
  });
  return {
    L: ratesOf((kind) => sides.L[kind] + lean[kind] * met.R),
    R: ratesOf((kind) => sides.R[kind] - lean[kind] * met.L),
  };
}
