import { describe, expect, it } from 'vitest';
import { d20, STAR, withCell, x } from './lot.js';

const noBlocking = { houseRules: { blocking: false } };

describe('D.1: the cut-off rule', () => {
  const single = (options = {}) => withCell('SINGLE(cf)', { on: '12-', ...noBlocking, ...options }).roll('batter');

  it('D.1: any number of trailing runners may follow the lead runner', () => {
    expect(single().choices).toEqual(['hold', 'send 2-H', 'send 2-H 1-3', 'send 2-H 1-3 B-2']);
    expect(single().choose('hold').result).toBe('single 2-3 1-2 B-1');
  });

  it('D.1: the defense may throw to any base, and the others are safe', () => {
    const sent = () => single().choose('send 2-H 1-3 B-2');
    expect([sent().asking, ...sent().choices]).toEqual(['home choice', 'throw 2-H', 'throw 1-3', 'throw B-2']);
    expect(sent().choose('throw 2-H', ...d20(14)).result).toBe('single 2xH 1-3 B-2');
    expect(sent().choose('throw 1-3', ...d20(9)).result).toBe('single 2-H 1x3 B-2');
    expect(sent().choose('throw B-2', ...d20(8)).result).toBe('single 2-H 1-3 Bx2');
    expect(sent().choose('throw B-2', ...d20(7)).result).toBe('single 2-H 1-3 B-2');
  });

  it('asks the defense nothing when only one man goes', () => {
    expect(single().choose('send 2-H', ...d20(13)).result).toBe('single 2-H 1-2 B-1');
  });

  it('counts the run when a trailer is the third out', () => {
    expect(
      single({ outs: 2 })
        .choose('send 2-H 1-3')
        .choose('throw 1-3', ...d20(20)).score.away,
    ).toBe(1);
  });

  it('adds the arm, the hold, two outs and the throw to third to the running rating', () => {
    const first = (cell: string, options = {}) =>
      withCell(cell, { on: '1--', ...noBlocking, ...options }).roll('batter').odds[0];
    expect(single().odds).toEqual([0.65, 0.4, 0.35]);
    expect(first('SINGLE(cf)', { cards: { CF: { arm: -3 } } })).toBe(0.5);
    expect(first('SINGLE(cf)', { cards: { first: { steal: STAR } } })).toBe(0.55);
    expect(first('SINGLE(cf)', { outs: 2 })).toBe(0.75);
    expect([first('SINGLE(lf)'), first('SINGLE(rf)'), first('DOUBLE(rf)')]).toEqual([0.55, 0.75, 0.65]);
    expect(first('SINGLE(rf)', { outs: 2, cards: { first: { running: 17 } } })).toBe(0.95);
  });

  it('asks nothing with no runner to send, or once the game is won', () => {
    expect(withCell('DOUBLE(lf)', { on: '-2-' }).roll('batter').result).toBe('double 2-H B-2');
    expect(withCell('SINGLE(lf)', { on: '-23', inning: 9, batting: 'home' }).roll('batter').state.result?.winner).toBe(
      'home',
    );
  });
});

describe('D.2: blocking the plate', () => {
  const home = (range: number, options = {}) =>
    withCell('SINGLE(cf)', { on: '-2-', cards: { C: { range } }, ...options }).roll('batter');

  it.each([
    [1, 2],
    [2, 6],
    [3, 10],
    [4, 14],
    [5, 18],
  ])('D.2: against a catcher rated %i he is safe through %i', (range, through) => {
    expect(home(range).choose('send 2-H', ...d20(14, through)).result).toBe('single 2-H B-1');
    expect(home(range).choose('send 2-H', ...d20(13, through + 1)).result).toBe('single 2xH B-1');
  });

  it('D.2: only the last safe number and the first out number are rolled again', () => {
    expect(home(1).choose('send 2-H', ...d20(12)).score.away).toBe(1);
    expect(home(5).choose('send 2-H', ...d20(15)).outs).toBe(1);
    expect(home(1, noBlocking).choose('send 2-H', ...d20(13)).score.away).toBe(1);
  });

  it('D.2: is part of the odds that the manager is shown', () => {
    expect([home(1).odds[0], home(5).odds[0]]).toEqual([0.61, 0.69]);
  });
});

describe('fly balls', () => {
  it.each([
    ['fly(lf)A', 'out 3-H 2-3 1-2 Bx1'],
    ['fly(lf)B', 'out 3-H Bx1'],
    ['fly(rf)C', 'out Bx1'],
  ])('plays %s with the bases loaded', (cell, result) => {
    expect(withCell(cell, { on: '123' }).roll('batter').result).toBe(result);
  });

  it('lets the man on third try to score on a B?', () => {
    const fly = () => withCell('fly(cf)B?', { on: '--3' }).roll('batter');
    expect(fly().choose('hold').play).toEqual(expect.not.objectContaining({ sacrifice: 'fly' }));
    expect(fly().choose('send 3-H', ...d20(13)).play?.sacrifice).toBe('fly');
    expect(fly().choose('send 3-H', ...d20(16)).result).toBe('out 3xH Bx1');
    expect(fly().choose('send 3-H', ...d20(15, 10)).score.away).toBe(1);
  });

  it('lets the man on second try for third on a B to right, and be out only on a 20', () => {
    const fly = () => withCell('fly(rf)B', { on: '-2-' }).roll('batter');
    expect(fly().live.question?.choices[1]).toEqual({
      move: 'send',
      dashes: [{ from: 2, to: 3, safe: 0.7, back: 0.25 }],
    });
    expect([14, 19, 20].map((roll) => fly().choose('send 2-3', ...d20(roll)).result)).toEqual([
      'out 2-3 Bx1',
      'out Bx1',
      'out 2x3 Bx1',
    ]);
  });

  it('O.4: an F2 takes the adjustment for throws to third from every field', () => {
    const odds = ['lf', 'cf', 'rf'].map(
      (field) => withCell(`FLY(${field})X`, { on: '-2-' }, 'P').roll('pitcher', ...x(9)).odds[0],
    );
    expect(odds).toEqual([0.5, 0.6, 0.7]);
  });

  it('asks nothing when the catch is the third out', () => {
    expect(withCell('fly(cf)B?', { on: '--3', outs: 2 }).roll('batter').batting).toBe('home');
  });
});
