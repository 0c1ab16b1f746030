import { sumOf } from '../../../game/grading.js';
import type { BattingSeason, PlayerSeason, Season } from '../../../game/season.js';
import { averageOf, battingSample, hitsIn, type Rates } from './rates.js';

// How often each situation comes up, for every point of on-base percentage. These hold across eras.
const MEN_ON = 1.35;
const DOUBLE_PLAY_ON = 0.46;
const MAN_ON_THIRD = 0.145;

/** A season's own rates, against which every card is made. */
export interface League {
  rates: Rates;
  plateAppearances: number;
  /** Of each plate appearance. */
  share(stat: keyof BattingSeason): number;
  /** The shares of plate appearances with anyone on, with a double play in order, and with a sacrifice fly in order. */
  menOn: number;
  doublePlayOn: number;
  manOnThird: number;
  /** Batters faced for each out. */
  battersPerOut: number;
  stealSuccess: number;
}

export function plateAppearancesOf({ batting: { AB, BB, HBP, SF, SH } }: PlayerSeason): number {
  return AB + BB + HBP + SF + SH;
}

export function leagueOf({ players }: Season): League {
  const rates = averageOf(players.map(({ batting }) => battingSample(batting)));
  const plateAppearances = Math.max(1, sumOf(players, plateAppearancesOf));
  const shares = new Map<keyof BattingSeason, number>();
  const share = (stat: keyof BattingSeason): number => {
    const known = shares.get(stat) ?? sumOf(players, ({ batting }) => batting[stat]) / plateAppearances;
    shares.set(stat, known);
    return known;
  };
  const onBase = hitsIn(rates) + rates.walk + rates.hbp;
  return {
    rates,
    plateAppearances,
    share,
    menOn: MEN_ON * onBase,
    doublePlayOn: DOUBLE_PLAY_ON * onBase,
    manOnThird: MAN_ON_THIRD * onBase,
    battersPerOut: 1 / (1 - onBase + share('GIDP') + share('CS')),
    // A season that did not record them is taken to have had some runners caught.
    stealSuccess: share('CS') > 0 ? share('SB') / (share('SB') + share('CS')) : 2 / 3,
  };
}

/** How often each of the d20's two checks comes up in a turn at bat. A check is followed by a new roll, so it is 1 in 18. */
export function pitchChecksPerTurn({ menOn }: League): number {
  return menOn / 18;
}
