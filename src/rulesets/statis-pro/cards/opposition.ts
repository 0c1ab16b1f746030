import type { Hand } from '../../../game/cards.js';
import { sumOf } from '../../../game/grading.js';
import type { BatterCard, PitcherCard } from '../card.js';
import { NUMBERS } from '../random-number.js';
import type { BattingSide, Odds } from './odds.js';
import type { Problem } from './solve.js';
import { addTo, emptyTally, scaled, sizeOf, type Tally, tallyOfBands } from './tally.js';

/** What a card is up against: all that decides a turn at bat but its own numbers. */
export type Opposition = Pick<Problem, 'given' | 'through'>;

export interface Hitter extends Pick<BatterCard, 'bands' | 'clutch'> {
  side: BattingSide;
  /** Whether his club used the DH. */
  dh: boolean;
  weight: number;
}

export interface Hurler extends Pick<PitcherCard, 'bands' | 'pb'> {
  arm: Hand;
  weight: number;
}

/** The turns taken against a spent pitcher, which all go to the batter's card (section I). Managers allow few. */
const SPENT = 0.01;
const SIDES = ['L', 'R', 'S'] as const;
const HANDS = ['L', 'R'] as const;

function addThrough(sum: number[], through: readonly number[], times: number): void {
  for (const [count, chance] of through.entries()) sum[count] = (sum[count] ?? 0) + chance * times;
}

/** Each one's share of the whole; equal shares where nobody has any weight. */
function sharesOf<T extends { weight: number }>(players: readonly T[]): [T, number][] {
  const whole = sumOf(players, ({ weight }) => weight);
  return players.map((player) => [player, whole > 0 ? player.weight / whole : 1 / players.length]);
}

/** `clutchEnds` is the chance that an ordinary batter's BD section ends his turn. */
export function againstPitchers(
  odds: Odds,
  pitchers: readonly Hurler[],
  clutchEnds: number,
): (side: BattingSide, clutch: BatterCard['clutch']) => Opposition {
  const fromSide = (side: BattingSide): Opposition & { toClutch: number } => {
    const given = emptyTally();
    const toBatter = { L: 0, R: 0 };
    let toClutch = 0;
    for (const [{ arm, pb, bands }, share] of sharesOf(pitchers)) {
      const { through, converted } = odds.matchups[arm][side];
      const onHisCard = scaled(addTo(tallyOfBands(bands, through), converted), odds.toPitcher(pb));
      const onBatters = odds.numbered - odds.toPitcher(pb);
      // A flip that ends nothing is made again, so each turn takes this many.
      const flips = (1 - SPENT) / (sizeOf(onHisCard) + onBatters + odds.clutch * clutchEnds + sizeOf(odds.charted));
      addTo(given, addTo(onHisCard, odds.charted), share * flips);
      toBatter[arm] += share * (flips * onBatters + SPENT);
      toClutch += share * flips * odds.clutch;
    }
    const through: number[] = [];
    for (const arm of HANDS) {
      addTo(given, odds.matchups[arm][side].converted, toBatter[arm]);
      addThrough(through, odds.matchups[arm][side].through, toBatter[arm]);
    }
    return { given, through, toClutch };
  };
  const bySide = { L: fromSide('L'), R: fromSide('R'), S: fromSide('S') };
  return (side, clutch) => {
    const { given, through, toClutch } = bySide[side];
    return { given: addTo(scaled(tallyOfBands(clutch, odds.through), toClutch), given), through };
  };
}

/** `loose` is how many of the pitcher's numbers leave the batter still up. */
export function againstBatters(
  odds: Odds,
  batters: readonly Hitter[],
): (arm: Hand, pb: PitcherCard['pb'], loose: number) => Opposition {
  const shares = sharesOf(batters);
  const clutch = shares.reduce(
    (sum, [batter, share]) => addTo(sum, tallyOfBands(batter.clutch, odds.through), share),
    emptyTally(),
  );
  const besideCards = addTo(scaled(clutch, odds.clutch), odds.charted);
  const facing = (arm: Hand): { cards: Tally; converted: Tally; open: number[] } => {
    const [cards, converted, open] = [emptyTally(), emptyTally(), []];
    for (const side of SIDES) {
      const matchup = odds.matchups[arm][side];
      const fromSide = shares.filter(([batter]) => batter.side === side);
      for (const [{ bands }, share] of fromSide) addTo(cards, tallyOfBands(bands, matchup.through), share);
      const share = sumOf(fromSide, ([, each]) => each);
      addTo(converted, matchup.converted, share);
      addThrough(open, matchup.through, share);
    }
    return { cards: addTo(cards, converted), converted, open };
  };
  const byArm = { L: facing('L'), R: facing('R') };
  return (arm, pb, loose) => {
    const { cards, converted, open } = byArm[arm];
    const toPitcher = odds.toPitcher(pb);
    const flips = (1 - SPENT) / (odds.numbered - (toPitcher * loose) / NUMBERS + sizeOf(besideCards));
    const given = scaled(cards, flips * (odds.numbered - toPitcher) + SPENT);
    addTo(addTo(given, besideCards, flips), converted, flips * toPitcher);
    return { given, through: open.map((chance) => chance * flips * toPitcher) };
  };
}
