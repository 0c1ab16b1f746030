import type { PlayKind } from '../../../baseball/play.js';
import type { Hand } from '../../../game/cards.js';
import { sumOf } from '../../../game/grading.js';
import type { PitcherCard } from '../card.js';
import type { Charts } from '../charts/index.js';
import type { Lookup } from '../charts/lookup.js';
import type { Outcome, When } from '../charts/outcome.js';
import type { HouseRules } from '../house-rules.js';
import { ALL_NUMBERS } from '../random-number.js';
import { addTo, emptyTally, runningTotals, type Tally } from './tally.js';

export type BattingSide = Hand | 'S';

/** What the left/right chart leaves of either card. */
export interface Matchup {
  /** The chance of reading one of the card's first n numbers, less those that the chart converts. */
  through: number[];
  converted: Tally;
}

/** The game's chances, each for one PB flip, as its charts and house rules have them. */
export interface Odds {
  /** That the flip is a number, and so goes to one card or the other. */
  numbered: number;
  toPitcher(pb: PitcherCard['pb']): number;
  /** That it goes to the batter's BD section. */
  clutch: number;
  /** The turns at bat that CD and Z end, whoever is up. */
  charted: Tally;
  /** That a BK, WP or PB number comes to something. */
  loosePitch: number;
  /** The chance of one of the first n random numbers. */
  through: number[];
  matchups: Record<Hand, Record<BattingSide, Matchup>>;
}

/** Men are on base for about four turns for every three batters who reach. */
const MEN_ON_PER_BASERUNNER = 1.35;
/** How those turns divide among the base states. */
const WITH_MEN_ON: Record<string, number> = {
  '1--': 0.41,
  '-2-': 0.19,
  '--3': 0.06,
  '12-': 0.16,
  '1-3': 0.07,
  '-23': 0.05,
  '123': 0.06,
};
/** Charts test ratings only in rare plays, so it is enough to say that one man in three passes. */
const PASSES_A_TEST = 1 / 3;
const ORDINARY_CD = '2';

const ENDINGS: Partial<Record<PlayKind, keyof Tally>> = {
  single: '1B',
  double: '2B',
  triple: '3B',
  'home-run': 'HR',
  strikeout: 'K',
  walk: 'W',
  'hit-by-pitch': 'HBP',
  out: 'out',
  error: 'out',
  'fielders-choice': 'out',
  interference: 'out',
};

export function shareOf(readings: readonly string[], test: (reading: string) => boolean): number {
  return readings.filter(test).length / readings.length;
}

function chanceOfFitting({ bases, outs, ...ratings }: When, menOn: number): number {
  const onBase = bases ? sumOf(bases, (state) => (state === '---' ? 1 - menOn : menOn * (WITH_MEN_ON[state] ?? 0))) : 1;
  return onBase * (outs ? outs.length / 3 : 1) * PASSES_A_TEST ** Object.keys(ratings).length;
}

export function oddsOf(charts: Charts, houseRules: HouseRules, onBaseAverage: number): Odds {
  const { PB, RN, Pitch, CD } = charts.deck.readings;
  const menOn = Math.min(1, onBaseAverage * MEN_ON_PER_BASERUNNER);
  const chances = ALL_NUMBERS.map((number) => shareOf(RN, (reading) => Number(reading) === number));

  const tallyOfRow = (row: Outcome): Tally => {
    const tally = emptyTally();
    let left = 1;
    for (const each of row.cases ?? [{}]) {
      const { play, next } = { ...row, ...each };
      const chance = each.when ? left * chanceOfFitting(each.when, menOn) : left;
      const ending = play && ENDINGS[play];
      if (next === 'fielding' || next === 'injury') addTo(tally, further[next], chance);
      else if (ending) tally[ending] += chance;
      left -= chance;
    }
    return tally;
  };
  const tallyOfChart = (chart: Lookup<Outcome>): Tally =>
    ALL_NUMBERS.reduce(
      (sum, number, index) => addTo(sum, tallyOfRow(chart.get(number) ?? {}), chances[index]),
      emptyTally(),
    );
  const further = { fielding: emptyTally(), injury: emptyTally() };
  further.injury = tallyOfChart(charts.injuries.table);
  further.fielding = tallyOfChart(charts['unusual-plays'].fielding);

  const flips = (wanted: string): number => shareOf(PB, (reading) => reading === wanted);
  const clutchPlays = houseRules.clutchPlays ? menOn : 0;
  const charted = addTo(emptyTally(), tallyOfChart(charts['unusual-plays'].plays), flips('Z'));
  const groupOf = (position: string): string =>
    position === 'C' ? 'catcher' : position.endsWith('F') ? 'outfielder' : 'infielder';
  for (const group of ['catcher', 'infielder', 'outfielder'] as const) {
    const chosen = flips('CD') * clutchPlays * shareOf(CD, (position) => groupOf(position) === group);
    addTo(charted, tallyOfChart(charts['clutch-defense'][group][ORDINARY_CD]), chosen);
  }

  const matchup = (arm: Hand, side: BattingSide): Matchup => {
    const exempt = side === 'S' || (side !== arm && !houseRules.oppositeHands);
    const chart: Lookup<Outcome> = exempt ? new Map() : charts['left-right'][`${arm}${side}`];
    const open = ALL_NUMBERS.map((number, index) => (chart.has(number) ? 0 : (chances[index] ?? 0)));
    return { through: runningTotals(open), converted: tallyOfChart(chart) };
  };
  const against = (arm: Hand): Record<BattingSide, Matchup> => ({
    L: matchup(arm, 'L'),
    R: matchup(arm, 'R'),
    S: matchup(arm, 'S'),
  });
  const control = Array.from({ length: 13 }, (_, number) => flips(String(number)));

  return {
    numbered: sumOf(control, (chance) => chance),
    toPitcher: ([low, high]) => sumOf(control.slice(low, high + 1), (chance) => chance),
    clutch: flips('BD') * clutchPlays,
    charted,
    loosePitch: menOn * shareOf(Pitch, (reading) => reading === 'Yes'),
    through: runningTotals(chances),
    matchups: { L: against('L'), R: against('R') },
  };
}
