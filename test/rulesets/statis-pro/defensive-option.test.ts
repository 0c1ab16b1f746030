import { describe, expect, it } from 'vitest';
import { grounder, type LotOptions, lot } from './lot.js';

const option = (options: LotOptions) =>
  lot(options)
    .pitch({ depth: 'in' })
    .swing(...grounder('G3'));

describe('H.c: the defensive option play', () => {
  it('asks the batting side, and then the defense', () => {
    const game = option({ on: '--3' });
    expect([game.asking, game.choices]).toEqual(['away choice', ['hold', 'send 3-H']]);
    game.choose('send 3-H');
    expect([game.asking, game.choices]).toEqual(['home choice', ['throw 3-H', 'take-the-out']]);
  });

  it('moves only a runner on first if the man on third holds', () => {
    expect(option({ on: '1-3' }).choose('hold').result).toBe('out 1-2 Bx1');
    expect(option({ on: '-23' }).choose('hold').result).toBe('out Bx1');
  });

  it('lets the run in if the defense takes the out at first', () => {
    expect(option({ on: '-23', outs: 1 }).choose('send 3-H').choose('take-the-out').result).toBe('out 3-H 2-3 Bx1');
  });

  it.each([
    ['A', 48, 51],
    ['B', 42, 43],
    ['C', 35, 36],
    ['D', 32, 33],
    ['E', 28, 31],
  ] as const)('on a throw home has OBR %s safe through %i, and the batter safe either way', (obr, safe, out) => {
    const home = (number: number) =>
      option({ on: '1-3', cards: { third: { obr } } })
        .choose('send 3-H')
        .choose('throw 3-H', `RN ${number}`).result;
    expect([home(safe), home(out)]).toEqual(['fielders-choice 3-H 1-2 B-1', 'fielders-choice 3xH 1-2 B-1']);
  });
});
