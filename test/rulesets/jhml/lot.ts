import { SIDES } from '../../../src/baseball/situation.js';
import type { Card, Catching, Glove, ParkCard, PitchingCard, Power } from '../../../src/rulesets/jhml/card.js';
import { jhml } from '../../../src/rulesets/jhml/index.js';
import type { Jhml } from '../../../src/rulesets/jhml/parts.js';
import { isTired } from '../../../src/rulesets/jhml/pitching/fatigue.js';
import { type Kit, type Options, Sandlot } from '../../support/sandlot.js';

export type Tweak = Partial<
  Pick<Card, 'running' | 'steal' | 'bunt' | 'hitAndRun' | 'fielding'> &
    Omit<PitchingCard, 'against'> &
    Glove &
    Catching & { cell: string; vsLeft: string; power: Power; iron: boolean; twoWay: boolean }
>;
export type LotOptions = Options<Jhml, Tweak>;

export const STEALER = { starred: false, lead: [2, 3, 4, 5, 6], out: [12], first: 15, second: 9 };
export const STAR = { ...STEALER, starred: true };
export const PARK: ParkCard = {
  singles: { L: 10, R: 10 },
  homers: { L: 10, R: 10 },
  highWalls: [],
  roof: true,
  weather: {},
};

/** Where each result is on every card. A test's own `cell` is at 3-12 on a batter's, and at 4-3 on a pitcher's. */
const ROLLS = {
  K: '1-2',
  BB: '1-3',
  '1B': '1-4',
  HR: '1-5',
  HBP: '1-6',
  DP: '1-7',
  hurt: '1-8',
  batter: '3-12',
  dot: '4-2',
  pitcher: '4-3',
};
type Roll = keyof typeof ROLLS | `${number}-${number}`;

const side = (...cells: string[]) => [...cells, ...Array.from({ length: 33 - cells.length }, () => 'strikeout')];
const batting = (cell = 'strikeout') =>
  side('strikeout', 'WALK', 'SINGLE*', 'HOMERUN', 'HBP', 'gb(ss)A', 'HBP +injury').with(32, cell);
const pitching = (cell = 'strikeout') => side('strikeout •', cell);

const kit: Kit<Jhml, Tweak> = {
  ruleset: jhml,
  club: null,
  park: PARK,
  card({ job, positions }, tweak = {}) {
    const { cell, vsLeft = cell, power = 'N', iron = false, range = 3, e = 0, arm = 0, t = 5, pb = 5 } = tweak;
    const { running = 12, steal = STEALER, bunt = 'B', hitAndRun = 'C', closer = 3, starred = false } = tweak;
    const { starter = job === 'starter' ? 6 : null, relief = job === 'starter' ? null : 2 } = tweak;
    const { hold = 0, wp = 5, bk = 5, hitting = { card: 1, power: 'W' } } = tweak;
    const fielding = tweak.fielding ?? Object.fromEntries(positions.map((position) => [position, { range, e }]));
    const against = { L: pitching(vsLeft), R: pitching(cell) };
    const atBat = { against: { L: batting(vsLeft), R: batting(cell) }, power: { L: power, R: power }, iron };
    return {
      hitting: job === 'batter' || tweak.twoWay ? atBat : null,
      pitching:
        job !== 'batter' || tweak.twoWay ? { against, starter, relief, closer, starred, hold, wp, bk, hitting } : null,
      running,
      steal,
      bunt,
      hitAndRun,
      fielding,
      outfieldArm: arm,
      catching: fielding.C ? { arm, t, pb } : null,
    };
  },
};

export const d20 = (...faces: number[]) => faces.map((face) => `d20 ${face}`);
export const red = (total: number) => [`Red ${Math.min(6, total - 1)}`, `Red ${Math.max(1, total - 6)}`];
/** The red dice read in order, from 1 to 36. */
export const pair = (roll: number) => [`Red ${Math.ceil(roll / 6)}`, `Red ${((roll - 1) % 6) + 1}`];
/** An X chance: the d20 for range, and the total of three dice. */
export function x(range: number, total = 10) {
  const white = Math.max(1, total - 12);
  return [...d20(range), `White ${white}`, ...red(total - white)];
}

export class Lot extends Sandlot<Jhml, Tweak> {
  /** The at-bat dice, after a d20 that calls for no check if men are on. */
  dice(roll: Roll): string[] {
    const [column, row] = (ROLLS[roll as keyof typeof ROLLS] ?? roll).split('-').map(Number);
    return [...(this.bases === '---' ? [] : d20(10)), `White ${column}`, ...red(row ?? 0)];
  }

  roll(roll: Roll, ...draws: string[]): this {
    return this.swing(...this.dice(roll), ...draws);
  }

  /** One batter after another. */
  bat(...rolls: Roll[]): this {
    for (const roll of rolls) this.roll(roll);
    return this;
  }

  sideOut(): this {
    return this.bat('K', 'K', 'K');
  }

  /** Whether the dots on the card of the man on the mound are hits. */
  get tired(): boolean {
    return isTired(this, this.fielding);
  }

  get absences() {
    return this.live.absences.map(({ player, misses }) => `${player} ${misses.count} ${misses.unit}`);
  }

  /** The chances of each runner in the open question's last choice. */
  get odds(): number[] {
    const choice = this.live.question?.choices.at(-1);
    const dashes = choice?.move === 'send' ? choice.dashes : choice?.move === 'throw' ? [choice.dash] : [];
    return dashes.map(({ safe }) => Number(safe.toFixed(4)));
  }

  #turnOf(player: string) {
    const own = SIDES.find((each) => player.startsWith(each)) ?? 'home';
    if (own === this.batting) this.ready();
    return own;
  }

  order(action: 'warm' | 'sit' | 'keep-up', player: string): this {
    return this.decide(this.#turnOf(player), { type: 'bullpen', action, player });
  }

  orderRefusal(action: 'warm' | 'sit' | 'keep-up', player: string): string | null {
    return this.refusal(this.#turnOf(player), { type: 'bullpen', action, player });
  }

  relieve(player: string): this {
    return this.decide(this.fielding, { type: 'realign', moves: [{ player, position: 'P' }] });
  }

  reliefRefusal(player: string): string | null {
    return this.refusal(this.fielding, { type: 'realign', moves: [{ player, position: 'P' }] });
  }

  pinch(player: string, replaces: string): this {
    return this.ready().decide(this.batting, { type: 'pinch', player, replaces });
  }

  pinchRefusal(player: string, replaces: string): string | null {
    return this.ready().refusal(this.batting, { type: 'pinch', player, replaces });
  }
}

/** A JHML game. Unless told, runners are 1-12, fielders 3e0 with a 0 arm, starters (6) and relievers (2)/3. */
export function lot(options: LotOptions = {}): Lot {
  return new Lot(kit, options);
}

/** A game in which the home starter has done his four innings, and relievers need no warm-up. */
export function lateLot(options: LotOptions = {}): Lot {
  const houseRules = { warmUps: false, ...options.houseRules };
  return lot({ inning: 6, outing: { outs: 15, owesBatter: false }, ...options, houseRules });
}

/** A game whose batter, or whose pitcher, has this cell. */
export function withCell(cell: string, options: LotOptions = {}, who: 'batter' | 'P' = 'batter'): Lot {
  return lot({ ...options, cards: { ...options.cards, [who]: { ...options.cards?.[who], cell } } });
}
