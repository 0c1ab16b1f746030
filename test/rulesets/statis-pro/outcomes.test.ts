import { describe, expect, it } from 'vitest';
import { type LotOptions, lot, STRIKEOUT, STRUCK_OUT, unusual } from './lot.js';

const STILL_UP = '';

describe('C.4: the Unusual Plays chart', () => {
  it.each<[number, LotOptions, string, string[]]>([
    [11, {}, STILL_UP, ['home-C']],
    [12, {}, STILL_UP, ['home-P']],
    [16, {}, STILL_UP, ['home-P']],
    [13, {}, STILL_UP, ['away-1B']],
    [15, {}, STILL_UP, ['away-1B']],
    [14, { on: '-2-' }, 'single 2-3 B-1', ['home-P', 'home-C', 'home-1B']],
    [32, { on: '1-3' }, 'steal 1-2', ['home-SS']],
    [33, { on: '1-3' }, 'steal 1x2', ['away-RF']],
  ])('%i with %j is "%s", and ejects %j for this game only', (number, options, result, players) => {
    const game = lot(options).swing(...unusual(number));
    expect(game.result).toBe(result);
    expect(game.live.absences).toMatchObject(
      players.map((player) => ({ player, cause: 'ejection', misses: { count: 0 } })),
    );
  });

  it.each<[number, LotOptions, string]>([
    [17, { on: '1-3' }, 'walk 1-2 B-1'],
    [18, { on: '123' }, 'out Bx1'],
    [27, { on: '-23' }, 'double 3-H 2-H B-2'],
    [27, { on: '123' }, 'single 3-H 2-H 1-2 Bx1'],
    [28, { on: '-23' }, 'strikeout 3-H 2-3 B-1'],
    [28, { on: '1--', outs: 2 }, 'strikeout 1-2 B-1'],
    [31, { on: '12-', outs: 1 }, 'out 2-H 1-H Bx1'],
    [31, { on: '12-', outs: 2 }, 'out Bx1'],
    [34, { on: '1--' }, 'pickoff 1x1'],
    [34, { on: '1-3', outs: 1 }, 'pickoff 3-H 1x1'],
    [34, { on: '1-3', outs: 2 }, 'pickoff 1x1'],
    [34, { on: '1-3', inning: 9, batting: 'home' }, 'pickoff 3-H 1x1'],
    [35, { on: '123' }, 'pickoff 3-H 2-3 1x1'],
    [35, { on: '123', outs: 2 }, 'pickoff 1x1'],
    [36, { on: '123' }, 'pickoff 3x3'],
    [37, {}, 'strikeout B-1 E2'],
    [37, { on: '-2-' }, 'strikeout 2-3 B-1 E2'],
    [37, { on: '-23' }, 'strikeout B-1 E2'],
    [37, { on: '1--', outs: 1 }, STRUCK_OUT],
    [37, { on: '1-3', outs: 2 }, 'strikeout 1-2 B-1 E2'],
    [37, { on: '123', outs: 2 }, 'strikeout 3-H 2-3 1-2 B-1 E2'],
    [38, { on: '12-' }, 'single 2-H 1-3 Bx1'],
    [38, { on: '-2-', outs: 2 }, 'single 2-H Bx1'],
    [41, { on: '123' }, 'out Bx1'],
    [42, { on: '123' }, 'single 1x2 B-1'],
    [42, { on: '12-', outs: 2 }, 'single 1x2 B-1'],
    [43, { on: '1-3' }, 'interference 1-2 B-1 E2'],
    [44, { on: '123' }, 'out Bx1'],
  ])('%i with %j: %s', (number, options, result) => {
    expect(lot(options).swing(...unusual(number)).result).toBe(result);
  });

  it.each<[number, LotOptions]>([
    [21, {}],
    [26, { on: '123' }],
    [28, { on: '1--', outs: 1 }],
    [32, { on: '12-' }],
    [33, {}],
    [34, { on: '123' }],
    [35, { on: '-23' }],
    [36, { on: '12-' }],
    [42, { on: '1-3' }],
  ])('%i with %j starts again with a new PB number', (number, options) => {
    expect(lot(options).swing(...unusual(number), ...STRIKEOUT).result).toBe(STRUCK_OUT);
  });

  it('tells its story with the names of those in it', () => {
    const { play } = lot({ on: '12-' }).swing(...unusual(42));
    expect(play?.story).toMatch(/^away-1B's grounder strikes away-RF/);
  });
});

describe('C.4: the fielding table of the Unusual Plays chart', () => {
  const field = (number: number, options: LotOptions, ...more: string[]) =>
    lot(options).swing(...unusual(number % 2 ? 45 : 78), `RN ${number}`, ...more).result;

  it.each([
    ['1B', 11, 14],
    ['2B', 15, 18],
    ['SS', 21, 24],
    ['3B', 25, 28],
    ['P', 31, 34],
  ])('gives a CD3 %s a double play on %i-%i', (position, low, high) => {
    const rated = (cd: number) => ({ [position]: { cd } });
    expect(field(low, { on: '1-3', cards: rated(3) })).toBe('out 3-H 1x2 Bx1');
    expect(field(high, { on: '1-3', outs: 1, cards: rated(4) })).toBe('out 1x2 Bx1');
    expect(field(high, { on: '1--', cards: rated(2) })).toBe('out 1-2 Bx1');
    expect(field(low, { on: '-2-', cards: rated(4) }, ...STRIKEOUT)).toBe(STRUCK_OUT);
  });

  it.each([
    ['1B', 35, 38, 4, 'single 3-H 1-2 B-1', 'out 3-H 1-2 Bx1'],
    ['2B', 41, 44, 4, 'single 3-H 1-2 B-1', 'out 3-H 1-2 Bx1'],
    ['SS', 45, 48, 5, 'single 3-H 1-2 B-1', 'out 3-H 1-2 Bx1'],
    ['3B', 51, 54, 6, 'single 3-H 1-2 B-1', 'out 3-H 1-2 Bx1'],
    ['LF', 55, 63, 2, 'double 3-H 1-H B-2', 'out Bx1'],
    ['CF', 64, 74, 3, 'double 3-H 1-H B-2', 'out Bx1'],
    ['RF', 75, 83, 3, 'double 3-H 1-H B-2', 'out 3-H Bx1'],
    ['C', 84, 87, 4, STILL_UP, 'out Bx1'],
  ])('tests the %s on %i-%i, who fails at E%i or worse', (position, low, high, e, failed, passed) => {
    for (const number of [low, high]) {
      expect(field(number, { on: '1-3', cards: { [position]: { e } } })).toBe(failed);
      expect(field(number, { on: '1-3', cards: { [position]: { e: e - 1 } } })).toBe(passed);
    }
  });

  it.each<[LotOptions, string]>([
    [{ on: '12-' }, 'out 2x2 1x1 Bx1'],
    [{ on: '123' }, 'out 3x3 2x2 Bx1'],
    [{ on: '1-3', outs: 1 }, 'out 3x3 Bx1'],
    [{ on: '-23', outs: 1 }, 'out 2x2 Bx1'],
    [{ on: '1--' }, 'out 1x1 Bx1'],
    [{ on: '-2-' }, 'out Bx1'],
    [{ on: '123', outs: 2 }, 'out Bx1'],
  ])('plays the liner on 88 with %j as %s', (options, result) => {
    expect(field(88, options)).toBe(result);
  });
});
