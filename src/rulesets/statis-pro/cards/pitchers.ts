import { gradeOnCurve, regressed, type Scale, sumOf } from '../../../game/grading.js';
import type { PitchingSeason, PlayerSeason, Season } from '../../../game/season.js';
import type { PitcherCard } from '../card.js';
import { NUMBERS } from '../random-number.js';
import { staffEndurance, type Workload } from './endurance.js';
import { injuryRating } from './grading.js';
import { type LooseCounts, pitcherBands } from './layout.js';
import type { Odds } from './odds.js';
import { againstBatters, type Hitter, type Hurler } from './opposition.js';
import { pitchingTally, regressor } from './samples.js';
import { type Counts, type Problem, solveLeague } from './solve.js';
import { emptyTally, hitsIn, sizeOf, type Tally } from './tally.js';

export interface Pitcher extends Omit<Hurler, 'bands'>, Omit<PitcherCard, 'bands'> {
  id: string;
  /** Whether his club used the DH. */
  dh: boolean;
  target: Tally;
  loose: LooseCounts;
}

interface Arm extends Workload {
  player: PlayerSeason;
}

/** The top of the PB range, by share of the league's batters faced. It puts about half of all turns on each card. */
const PB_SHARES: Scale<number> = [
  [9, 0.05],
  [8, 0.1],
  [7, 0.3],
  [6, 0.4],
  [5, 0.15],
];
const OUTS_IN_NINE = 27;
/** A short season's ERA is filled out toward a poor one, since that is what men who pitch little mostly have. */
const SHORT_SEASON = { outs: 180, borrowed: 90, era: 1.25 };
const BORROWED_BATTERS = 200;
/** How often a club meets one of the other kind, beside one of its own. */
const INTERLEAGUE = 0.1;
const MOST_LOOSE_NUMBERS = { BK: 4, PB: 4, WP: 12 };
/** The club's games that pass for each start, and each relief outing, of a man who is never hurt. */
const GAMES_PER = { start: 5, relief: 2.4 };

function armsOf(season: Season): Arm[] {
  const lines = season.players.flatMap((player) =>
    player.role !== 'batter' && player.pitching ? [{ player, line: player.pitching }] : [],
  );
  const usual = sumOf(lines, ({ line }) => line.ER) / (sumOf(lines, ({ line }) => line.outs) || 1);
  return lines.map(({ player, line }) => {
    const borrowed = SHORT_SEASON.borrowed * Math.max(0, 1 - line.outs / SHORT_SEASON.outs);
    return { player, line, era: OUTS_IN_NINE * regressed(line.ER, line.outs, usual * SHORT_SEASON.era, borrowed) };
  });
}

/** Gives each pitcher's BK, PB and WP numbers. Rounding is carried from man to man, or the rarer ones would vanish. */
function looseCounter(
  season: Season,
  arms: readonly Arm[],
  odds: Odds,
): (line: PitchingSeason, pb: PitcherCard['pb']) => LooseCounts {
  const batters = sumOf(arms, ({ line }) => line.BF) || 1;
  const usual = {
    BK: sumOf(arms, ({ line }) => line.BK) / batters,
    PB: sumOf(season.players, ({ fielding }) => fielding.C?.PB ?? 0) / batters,
    WP: sumOf(arms, ({ line }) => line.WP) / batters,
  };
  const owed = { BK: 0, PB: 0, WP: 0 };
  return (line, pb) => {
    const rates = {
      BK: regressed(line.BK, line.BF, usual.BK, BORROWED_BATTERS),
      PB: usual.PB,
      WP: regressed(line.WP, line.BF, usual.WP, BORROWED_BATTERS),
    };
    // Each such number also sends the batter back for another flip, which is another chance at it.
    const flips = (1 + (rates.BK + rates.PB + rates.WP) / odds.loosePitch) / (odds.numbered + sizeOf(odds.charted));
    const oneNumber = (flips * odds.toPitcher(pb) * odds.loosePitch) / NUMBERS;
    const count = (result: keyof LooseCounts): number => {
      if (!(oneNumber > 0)) return 0;
      const exact = rates[result] / oneNumber;
      const nudge = Math.min(0.49, Math.max(-0.49, owed[result] / (oneNumber * (line.BF || 1))));
      const numbers = Math.min(MOST_LOOSE_NUMBERS[result], Math.round(Math.max(0, exact + nudge)));
      owed[result] += (exact - numbers) * oneNumber * line.BF;
      return numbers;
    };
    return { BK: count('BK'), PB: count('PB'), WP: count('WP') };
  };
}

/** Everything on the pitchers' cards that does not depend on the batters'. */
export function ratePitchers(season: Season, schedule: number, odds: Odds): Pitcher[] {
  const arms = armsOf(season);
  const chancesOf = regressor(arms.map(({ line }) => pitchingTally(line)));
  const control = gradeOnCurve(
    arms,
    ({ era }) => -era,
    ({ line }) => line.BF,
    PB_SHARES,
  );
  const looseCounts = looseCounter(season, arms, odds);
  return season.clubs.flatMap(({ code, dh }) => {
    const staff = arms.filter(({ player }) => player.club === code);
    const endurance = staffEndurance(staff);
    return staff.map((each): Pitcher => {
      const { player, line } = each;
      const pb = [2, control.get(each) as number] as const;
      const worked = line.GS * GAMES_PER.start + (line.G - line.GS) * GAMES_PER.relief;
      return {
        ...endurance(each),
        id: player.id,
        dh,
        arm: player.throws,
        pb,
        inj: injuryRating(worked / schedule),
        weight: line.BF,
        target: chancesOf(pitchingTally(line)),
        loose: looseCounts(line, pb),
      };
    });
  });
}

const looseNumbers = ({ loose }: Pitcher): number => loose.BK + loose.PB + loose.WP;

/** A stand-in card with the league's own rates, from which the solving starts. */
export function withOrdinaryCard(pitcher: Pitcher, league: Tally): Hurler {
  const numbers = (chance: number): number => Math.round(chance * (NUMBERS - looseNumbers(pitcher)));
  const counts = { ...emptyTally(), '1B': numbers(league['1B']) + 1, K: numbers(league.K), W: numbers(league.W) };
  return { ...pitcher, bands: pitcherBands(counts, pitcher.loose) };
}

export function solvePitchers(
  pitchers: readonly Pitcher[],
  batters: readonly Hitter[],
  odds: Odds,
): (Pitcher & Hurler)[] {
  // A man who faced pitchers at bat had an easier season than one who faced the DH, and his card allows for it.
  const inLeague = (dh: boolean): ReturnType<typeof againstBatters> =>
    againstBatters(
      odds,
      batters.map((batter) => (batter.dh === dh ? batter : { ...batter, weight: batter.weight * INTERLEAGUE })),
    );
  const [withDh, withoutDh] = [inLeague(true), inLeague(false)];
  const problems = pitchers.map((pitcher): Problem => {
    const opposition = pitcher.dh ? withDh : withoutDh;
    const { given, through } = opposition(pitcher.arm, pitcher.pb, looseNumbers(pitcher));
    const { K, W } = pitcher.target;
    // The long hits are the batters' affair. His singles make up the rest of the hits that he allowed.
    const singles = Math.max(0, hitsIn(pitcher.target) - (hitsIn(given) - given['1B']));
    const target = { ...given, '1B': singles, K, W };
    return {
      given,
      through,
      target,
      weight: pitcher.weight,
      kinds: ['1B', 'K', 'W'],
      room: NUMBERS - 1 - looseNumbers(pitcher),
    };
  });
  const solved = solveLeague(problems);
  return pitchers.map((pitcher, index) => ({
    ...pitcher,
    bands: pitcherBands(solved[index] as Counts, pitcher.loose),
  }));
}
