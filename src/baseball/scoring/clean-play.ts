import { type Advance, hitBases, isOnGround, type Play } from '../play.js';
import type { Bases } from '../situation.js';
import { isAward, stealCredit } from './credits.js';

// What 9.16 leaves to the scorer's judgment: how each play would have gone in an inning without errors.

/** Whether errorless play would have retired him. On an error that is the batter, unless the play names a runner. */
export function shouldBeOut(play: Play, advance: Advance): boolean {
  if (advance.reprieved) return true;
  return advance.from === 0 && play.kind === 'error' && !play.advances.some(({ reprieved }) => reprieved);
}

/** A muffed grounder would have been one out, with the forced runners moving up. With the bases full it goes home. */
export function forcesRunnersUp(play: Play, bases: Bases): boolean {
  return play.kind === 'error' && isOnGround(play.ball) && bases.includes(null);
}

/** The bases that a man gained on a play by his own efforts. One who was only forced along gains none. */
export function basesEarned(play: Play, advance: Advance): number {
  const { from, to, gift = 0 } = advance;
  const forcedAlong =
    from > 0 && isAward(play.kind) && stealCredit(play, advance) !== 'SB' && play.also !== 'wild-pitch';
  return forcedAlong ? 0 : to - from - gift;
}

/** The bases that a play would surely have given a man on a base that an error had really taken him past. */
export function basesSupposed(play: Play, base: number): number {
  const { kind, also, sacrifice, advances } = play;
  if (hitBases(kind) > 0) return hitBases(kind);
  if ((also ?? kind) === 'wild-pitch' || kind === 'balk' || sacrifice === 'bunt') return 1;
  const playAtSecond = kind === 'fielders-choice' && advances.some(({ from, force }) => from === 1 && force);
  return base === 3 && (sacrifice === 'fly' || playAtSecond) ? 1 : 0;
}
