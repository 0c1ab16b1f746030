import { describe, expect, it } from 'vitest';
import { applyPlay, settle } from '../../src/baseball/apply-play.js';
import { type BaseState, FIRST_PITCH, type Situation } from '../../src/baseball/situation.js';
import { drawUp, type Sketch } from '../../src/baseball/sketch.js';
import { notate } from '../support/sandlot.js';

const ground = { path: 'ground', fielder: 6 } as const;
const fly = { path: 'fly', fielder: 8 } as const;
const DOUBLE_PLAY: Sketch = { kind: 'out', ball: ground, runners: 1, retired: [{ from: 1, to: 2, by: [6, 4] }] };

function situation(on: BaseState, outs: number, more: Partial<Situation> = {}): Situation {
  const runner = (base: string) => (on.includes(base) ? `r${base}` : null);
  return { ...FIRST_PITCH, outs, bases: [runner('1'), runner('2'), runner('3')], ...more };
}

const played = (before: Situation, sketch: Sketch) => settle(before, drawUp(before.bases, sketch));

describe('5.08(a): a run on the play that makes the third out', () => {
  it.each<[string, BaseState, number, Sketch, string]>([
    ['the batter is out at first', '--3', 2, { kind: 'out', ball: ground, runners: 1 }, 'out Bx1'],
    ['a fly is caught', '--3', 2, { kind: 'out', ball: fly, runners: 1 }, 'out Bx1'],
    ['a double play ends it', '1-3', 1, DOUBLE_PLAY, 'out 1x2 Bx1'],
    ['a runner is forced', '1-3', 2, DOUBLE_PLAY, 'fielders-choice 1x2 B-1'],
    [
      'the man ahead is out at home',
      '-23',
      2,
      { kind: 'single', runners: 2, retired: [{ from: 3, to: 4, by: [8, 2], tagged: true }] },
      'single 3xH B-1',
    ],
    [
      'a runner is picked off',
      '1-3',
      2,
      { kind: 'pickoff', runners: 1, retired: [{ from: 1, to: 1, by: [1, 3] }] },
      'pickoff 1x1',
    ],
  ])('does not count when %s', (_, on, outs, sketch, result) => {
    expect(notate(played(situation(on, outs), sketch))).toBe(result);
  });

  it.each<[string, number, Sketch, string]>([
    ['on a hit', 2, { kind: 'single', retired: [{ from: 1, to: 3, by: [9, 5] }] }, 'single 3-H 1x3 B-1'],
    [
      'after a catch',
      1,
      { kind: 'out', ball: fly, runners: 1, retired: [{ from: 1, to: 2, by: [8, 6] }] },
      'out 3-H 1x2 Bx1',
    ],
  ])('counts when a trailer is tagged %s', (_, outs, sketch, result) => {
    const before = situation('1-3', outs);
    const play = played(before, sketch);
    expect(notate(play)).toBe(result);
    expect(applyPlay(before, play, 'batter')).toMatchObject({ outs: 3, score: { away: 1 }, bases: [null, null, null] });
  });
});

describe('7.01(e)(3) and 9.06(f): a walk-off', () => {
  const lastUps = (on: BaseState, behind: number, inning = 9) =>
    situation(on, 0, { inning, batting: 'home', score: { away: behind, home: 0 } });

  it.each<[BaseState, number, Sketch, string]>([
    ['--3', 0, { kind: 'triple' }, 'single 3-H B-1'],
    ['-2-', 0, { kind: 'triple' }, 'double 2-H B-2'],
    ['1--', 0, { kind: 'double', runners: 3 }, 'double 1-H B-2'],
    ['123', 0, { kind: 'double', runners: 3 }, 'single 3-H 2-3 1-2 B-1'],
    ['123', 1, { kind: 'triple' }, 'double 3-H 2-H 1-3 B-2'],
    ['123', 3, { kind: 'triple' }, 'triple 3-H 2-H 1-H B-3'],
    ['123', 0, { kind: 'home-run' }, 'home-run 3-H 2-H 1-H B-H'],
    ['1--', 0, { kind: 'home-run', insideThePark: true }, 'triple 1-H B-3'],
    ['1--', 1, { kind: 'home-run', insideThePark: true }, 'home-run 1-H B-H'],
    ['-2-', 0, { kind: 'single', runners: 2, batterOut: [9, 3] }, 'single 2-H B-1'],
    ['1-3', 0, DOUBLE_PLAY, 'out 3-H 1x2 Bx1'],
  ])('with %s, %i behind, makes %j "%s"', (on, behind, sketch, result) => {
    expect(notate(played(lastUps(on, behind), sketch))).toBe(result);
  });

  const misplayedSingle: Sketch = { kind: 'single', ball: fly, errors: [8], runners: 2, batterTo: 2, story: 'A boot.' };

  it.each<[string, BaseState, Sketch]>([
    ['a single scores the run from third', '--3', misplayedSingle],
    ['the men behind him lose their extra bases', '123', misplayedSingle],
    ['a steal of home wins it', '1-3', { kind: 'steal', stealing: [1, 3], runners: 2, errors: [2] }],
  ])('9.12(a): charges no error when %s', (_, on, sketch) => {
    expect(played(lastUps(on, 0, 8), sketch).errors).toHaveLength(1);
    const play = played(lastUps(on, 0), sketch);
    expect([play.errors, play.story]).toEqual([undefined, undefined]);
  });

  it.each<[string, BaseState, number, Sketch]>([
    ['the winning run needs it', '-2-', 0, misplayedSingle],
    ['only the tying run would have scored without it', '-23', 1, misplayedSingle],
    ['it spares the batter', '--3', 0, { kind: 'error', ball: ground, errors: [6], runners: 1, unaided: 1 }],
    ['it is interference', '123', 0, { kind: 'interference', errors: [2] }],
  ])('9.12(a): keeps the error when %s', (_, on, behind, sketch) => {
    expect(played(lastUps(on, behind), sketch).errors).toEqual(sketch.errors);
  });

  it('comes in extra innings, but not before the ninth or for the visitors', () => {
    const triple = (before: Situation) => played(before, { kind: 'triple' }).kind;
    expect(triple(lastUps('--3', 0, 12))).toBe('single');
    expect(triple(lastUps('--3', 0, 8))).toBe('triple');
    expect(triple(situation('--3', 0, { inning: 9 }))).toBe('triple');
  });
});

describe('applying a play', () => {
  it('keeps track of who is where', () => {
    const before = situation('12-', 0);
    const after = applyPlay(before, played(before, { kind: 'single', runners: 2 }), 'batter');
    expect(after).toMatchObject({ bases: ['batter', null, 'r1'], score: { away: 1, home: 0 } });
  });

  it('throws on one that is impossible', () => {
    const apply = (from: 0 | 2) => () =>
      applyPlay(situation('1--', 0), { kind: 'single', advances: [{ from, to: 1 }] }, 'batter');
    expect(apply(0)).toThrow('two runners on base 1');
    expect(apply(2)).toThrow('empty base 2');
  });
});
