import { describe, expect, it } from 'vitest';
import type { Base } from '../../../src/baseball/situation.js';
import { statisPro } from '../../../src/rulesets/statis-pro/index.js';
import { readRange } from '../../../src/rulesets/statis-pro/random-number.js';
import { type LotOptions, lot, STRIKEOUT, type Tweak } from './lot.js';

const going = (...runners: Base[]) => ({ play: 'steal', runners }) as const;
const ALONE = { 1: '1--', 2: '-2-', 3: '--3' } as const;
const NO_JUMP = '';

function runner(from: Base, sp: Tweak['sp'], catcherArm: Tweak['catcherArm']) {
  return lot({ on: ALONE[from], cards: { first: { sp }, second: { sp }, third: { sp }, C: { catcherArm } } });
}

describe('H.a: the stolen base charts', () => {
  // biome-ignore format: a table
  it.each([
    [1, '11-15', 'E', 'A', 'steal 1-2'],
    [1, '16-23', 'C', 'A', 'steal 1-2'], [1, '16-23', 'D', 'C', NO_JUMP],
    [1, '24-32', 'B', 'A', 'steal 1-2'], [1, '24-32', 'C', 'C', NO_JUMP],
    [1, '33-47', 'A', 'A', 'steal 1-2'], [1, '33-47', 'B', 'C', NO_JUMP],
    [1, '48-52', 'A', 'C', 'steal 1x2'],
    [1, '53-55', 'A', 'A', 'steal 1x2'], [1, '53-55', 'E', 'B', 'steal 1-2'],
    [1, '56-61', 'A', 'B', 'steal 1x2'], [1, '56-61', 'E', 'C', 'steal 1-2'],
    [1, '62-63', 'E', 'A', 'steal 1-3 E2'],
    [1, '64-65', 'E', 'A', 'steal 1-2'],
    [1, '66-68', 'A', 'C', 'pickoff 1x1'],
    [1, '71', 'E', 'A', 'pickoff 1-3 E1'],
    [1, '72', 'E', 'A', 'pickoff 1-2 E1'],
    [1, '73-88', 'A', 'C', NO_JUMP],
    [2, '11-14', 'E', 'A', 'steal 2-3'],
    [2, '15-17', 'C', 'A', 'steal 2-3'], [2, '15-17', 'D', 'C', NO_JUMP],
    [2, '18-28', 'B', 'A', 'steal 2-3'], [2, '18-28', 'C', 'C', NO_JUMP],
    [2, '31-41', 'A', 'A', 'steal 2-3'], [2, '31-41', 'B', 'C', NO_JUMP],
    [2, '42-52', 'A', 'C', 'steal 2x3'],
    [2, '53-55', 'A', 'A', 'steal 2x3'], [2, '53-55', 'E', 'B', 'steal 2-3'],
    [2, '56-61', 'A', 'B', 'steal 2x3'], [2, '56-61', 'E', 'C', 'steal 2-3'],
    [2, '62', 'E', 'A', 'steal 2-H E2'],
    [2, '63-64', 'E', 'A', 'steal 2-3'],
    [2, '65', 'E', 'A', 'steal 2-H E5'],
    [2, '66-68', 'A', 'C', 'pickoff 2x2'],
    [2, '71-72', 'E', 'A', 'pickoff 2-H E1'],
    [2, '73-88', 'A', 'C', NO_JUMP],
    [3, '11-13, 62', 'E', 'A', 'steal 3-H'],
    [3, '14-15', 'C', 'A', 'steal 3-H'], [3, '14-15', 'D', 'C', NO_JUMP],
    [3, '16-18', 'B', 'A', 'steal 3-H'], [3, '16-18', 'C', 'C', NO_JUMP],
    [3, '21-26', 'A', 'A', 'steal 3-H'], [3, '21-26', 'B', 'C', NO_JUMP],
    [3, '38-43', 'A', 'C', 'steal 3xH'],
    [3, '53', 'A', 'A', 'pickoff 3x3'], [3, '53', 'A', 'B', NO_JUMP],
    [3, '54-55', 'A', 'C', 'pickoff 3x3'],
    [3, '56-57', 'E', 'A', 'pickoff 3-H E2'],
    [3, '58-61', 'E', 'A', 'balk 3-H'],
    [3, '27-37, 44-52, 63-88', 'A', 'C', NO_JUMP],
  ] as const)('from base %i on %s, SP %s against T%s: "%s"', (from, range, sp, arm, result) => {
    const numbers = readRange(range) ?? [];
    const results = new Set(numbers.map((number) => runner(from, sp, arm).call(going(from), `RN ${number}`).result));
    expect([...results]).toEqual([result]);
  });

  it.each([
    ['A', 40],
    ['B', 27],
    ['C', 20],
    ['D', 14],
    ['E', 14],
  ] as const)('give SP %s %i safe numbers and 10 outs against a TB catcher', (sp, safe) => {
    expect(statisPro.stealOdds(runner(1, sp, 'B'), going(1))).toEqual({ safe: safe / 64, out: 10 / 64 });
  });

  it.each<[LotOptions, Base, number, string]>([
    [{ on: '1-3' }, 1, 11, 'steal 1-2'],
    [{ on: '1-3' }, 1, 62, 'steal 3-H 1-3 E2'],
    [{ on: '1-3' }, 1, 71, 'pickoff 3-H 1-3 E1'],
    [{ on: '1-3' }, 1, 72, 'pickoff 3-H 1-2 E1'],
    [{ on: '12-' }, 2, 65, 'steal 2-H 1-2 E5'],
    [{ on: '1-3' }, 3, 58, 'balk 3-H 1-2'],
  ])('move the other runner only when the ball gets away: %j from %i on %i', (options, from, number, result) => {
    expect(lot(options).call(going(from), `RN ${number}`).result).toBe(result);
  });

  it('leave the batter to lead off when the third out is made stealing', () => {
    const game = lot({ on: '1--', outs: 2 }).call(going(1), 'RN 48');
    expect([game.batting, game.live.turns.away]).toEqual(['home', 3]);
  });
});

describe('H.a: no jump', () => {
  it('bars every steal until the batter has finished', () => {
    const game = lot({ on: '1-3' }).call(going(1), 'RN 88');
    expect(game.notes).toEqual(['away-RF cannot get a jump.']);
    expect(game.callRefusal(going(1))).toMatch(/H\.a/);
    expect(game.callRefusal(going(3))).toMatch(/H\.a/);
    expect(game.swing('PB 5', 'RN 46', 'Pitch Yes').callRefusal(going(2))).toMatch(/H\.a/);
    expect(game.swing(...STRIKEOUT).callRefusal(going(2))).toBeNull();
  });

  it('does not carry over to the other side', () => {
    const game = lot({ on: '1--', outs: 2 }).call(going(1), 'RN 88').swing('PB Z', 'RN 35');
    expect([game.batting, game.live.table.noJump]).toEqual(['home', false]);
  });

  it('is the only test of a lead', () => {
    expect(lot({ on: '1--' }).callRefusal({ play: 'lead', runners: [1] })).toMatch(/Just steal/);
  });
});

describe('H.a: the double steal', () => {
  const double = (options: LotOptions = {}) =>
    lot({ on: '12-', cards: { second: { sp: 'A' }, first: { sp: 'E' } }, ...options }).call(going(2, 1));

  it('lets the defense choose its man before any flip', () => {
    const game = double();
    expect([game.asking, game.choices]).toEqual(['home choice', ['throw 2-3', 'throw 1-2']]);
  });

  it.each([
    [41, 'steal 2-3 1-2'],
    [42, 'steal 2x3 1-2'],
    [66, 'pickoff 2x2'],
    [88, NO_JUMP],
  ])('reads the chart for the lead runner alone: %i is "%s"', (number, result) => {
    expect(double().choose('throw 2-3', `RN ${number}`).result).toBe(result);
  });

  it('may concede the base and play on the trailer, who flips until he is running', () => {
    expect(double().choose('throw 1-2', 'RN 41', 'RN 66', 'RN 48').result).toBe('steal 2-3 1x2');
    expect(double().choose('throw 1-2', 'RN 11').result).toBe('steal 2-3 1-2');
  });

  it('concedes a run with first and third', () => {
    const game = lot({ on: '1-3' }).call(going(3, 1)).choose('throw 1-2', 'RN 48');
    expect([game.result, game.score.away]).toEqual(['steal 3-H 1x2', 1]);
  });
});
