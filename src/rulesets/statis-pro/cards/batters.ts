import { gradeOf, gradeOnCurve, regressed, type Scale, sumOf } from '../../../game/grading.js';
import type { PlayerSeason, Season } from '../../../game/season.js';
import { type BatterCard, GRADES, type Grade } from '../card.js';
import { NUMBERS } from '../random-number.js';
import { FULL_SEASON, injuryRating } from './grading.js';
import { batterBands, clutchBands } from './layout.js';
import type { BattingSide, Odds } from './odds.js';
import { againstPitchers, type Hitter, type Hurler } from './opposition.js';
import { battingTally, blended, regressor } from './samples.js';
import { type Counts, solveLeague } from './solve.js';
import { KINDS, onBase, pooled, sizeOf, type Tally, tallyOfBands } from './tally.js';

/** Someone who needs a batting card: a player, or a club's pitchers together. */
export interface Batter extends Omit<Hitter, 'bands'> {
  /** The player's id, or the club's code. */
  key: string;
  target: Tally;
  rate(counts: Counts): Omit<BatterCard, 'bands' | 'clutch'>;
}

const SP_BY_STEALS: Scale<Grade> = [
  ['A', 30],
  ['B', 20],
  ['C', 10],
  ['D', 1],
  ['E', 0],
];
const SAC_BY_BUNTS: Scale<BatterCard['sac']> = [
  ['AA', 8],
  ['BB', 5],
  ['CC', 2],
  ['DD', 0],
];
const OBR_SHARES: Scale<Grade> = [
  ['A', 0.1],
  ['B', 0.2],
  ['C', 0.4],
  ['D', 0.2],
  ['E', 0.1],
];
const AUTOMATIC_STEALS_FROM = 75;
const POWER = { homeRuns: 15, numbers: 4 };
const BORROWED_TIMES_ON_BASE = 40;

/** How pitchers bat, for a season in which they did not: about .140, with a strikeout every third turn. */
const ORDINARY_PITCHER: Tally = {
  '1B': 0.11,
  '2B': 0.02,
  '3B': 0.001,
  HR: 0.003,
  K: 0.36,
  W: 0.035,
  HBP: 0.002,
  out: 0.469,
};
const BORROWED_STAFF_TURNS = 150;
/** Sacrifices for each other turn at bat, from which a staff is rated AA. */
const GOOD_BUNTERS = 0.1;

/** OBR goes by how often he came round to score once he was on. */
function runningGrades(players: readonly PlayerSeason[]): Map<PlayerSeason, Grade> {
  const runs = ({ batting }: PlayerSeason): number => batting.R - batting.HR;
  const timesOn = ({ batting }: PlayerSeason): number => onBase(battingTally(batting)) - batting.HR;
  const usual = sumOf(players, runs) / (sumOf(players, timesOn) || 1);
  const score = (player: PlayerSeason): number =>
    regressed(runs(player), timesOn(player), usual, BORROWED_TIMES_ON_BASE);
  return gradeOnCurve(players, score, ({ time }) => time.plateAppearances, OBR_SHARES);
}

export function playersAtBat(season: Season, schedule: number): Batter[] {
  const players = season.players.filter(({ role }) => role !== 'pitcher');
  const chancesOf = regressor(players.map(({ batting }) => battingTally(batting)));
  const running = runningGrades(players);
  const inFullSeason = (count: number): number => Math.round((count * FULL_SEASON) / schedule);
  return players.map((player): Batter => {
    const { batting, bats: side } = player;
    const record = battingTally(batting);
    const target = chancesOf(record);
    const steals = inFullSeason(batting.SB);
    const sp = gradeOf(steals, SP_BY_STEALS);
    const rate: Batter['rate'] = (counts) => ({
      cht: `${side}${inFullSeason(batting.HR) >= POWER.homeRuns || counts.HR >= POWER.numbers ? 'P' : 'N'}`,
      obr: GRADES.find((grade) => grade === sp || grade === running.get(player)) ?? sp,
      sp,
      sac: gradeOf(inFullSeason(batting.SH), SAC_BY_BUNTS),
      hitAndRun: counts.K === 0 ? 2 : counts.K <= 2 ? 1 : 0,
      inj: injuryRating(player.time.games / schedule),
      automaticSteal: steals >= AUTOMATIC_STEALS_FROM ? 'second' : null,
    });
    const dh = season.clubs.some((club) => club.code === player.club && club.dh);
    return { key: player.id, side, dh, target, clutch: clutchBands(target), weight: sizeOf(record), rate };
  });
}

/** Section A: a club's pitchers share one batting card. */
export function staffsAtBat(season: Season): Batter[] {
  const pitchers = season.players.filter(({ role }) => role === 'pitcher');
  const recordOf = (some: readonly PlayerSeason[]): Tally => pooled(some.map(({ batting }) => battingTally(batting)));
  const usual = blended(recordOf(pitchers), ORDINARY_PITCHER, BORROWED_STAFF_TURNS);
  return season.clubs.map(({ code, dh }): Batter => {
    const staff = pitchers.filter(({ club }) => club === code);
    const record = recordOf(staff);
    const lefties = sumOf(staff, ({ throws, time }) => (throws === 'L' ? time.starts : -time.starts));
    const side: BattingSide = lefties > 0 ? 'L' : 'R';
    const sac = sumOf(staff, ({ batting }) => batting.SH) > GOOD_BUNTERS * sizeOf(record) ? 'AA' : 'BB';
    return {
      key: code,
      side,
      dh,
      target: blended(record, usual, BORROWED_STAFF_TURNS),
      clutch: [],
      weight: sizeOf(record),
      rate: () => ({ cht: 'P', obr: 'D', sp: 'E', sac, hitAndRun: 0, inj: 0, automaticSteal: null }),
    };
  });
}

export function solveBatters(
  batters: readonly Batter[],
  pitchers: readonly Hurler[],
  odds: Odds,
): (Batter & Hitter & { card: BatterCard })[] {
  const turns = sumOf(batters, ({ weight }) => weight) || 1;
  const clutchEnds =
    sumOf(batters, ({ clutch, weight }) => sizeOf(tallyOfBands(clutch, odds.through)) * weight) / turns;
  const opposition = againstPitchers(odds, pitchers, clutchEnds);
  const solved = solveLeague(
    batters.map(({ side, clutch, target, weight }) => ({
      ...opposition(side, clutch),
      target,
      weight,
      kinds: KINDS,
      room: NUMBERS - 1,
    })),
  );
  return batters.map((batter, index) => {
    const counts = solved[index] as Counts;
    const bands = batterBands(counts, batter.side);
    return { ...batter, bands, card: { bands, clutch: batter.clutch, ...batter.rate(counts) } };
  });
}
