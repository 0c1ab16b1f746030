import { describe, expect, it } from 'vitest';
import { d20, lot, STAR, withCell, x } from './lot.js';

describe('ground balls on the cards', () => {
  it.each([
    ['back', '1--', 'gb(ss)A', 'out 1x2 Bx1'],
    ['back', '1-3', 'gb(ss)A', 'out 3-H 1x2 Bx1'],
    ['back', '12-', 'gb(ss)B', 'fielders-choice 2-3 1x2 B-1'],
    ['back', '123', 'gb(ss)C', 'out 3-H 2-3 1-2 Bx1'],
    ['back', '-2-', 'gb(2b)A', 'out 2-3 Bx1'],
    ['back', '-2-', 'gb(ss)B', 'out Bx1'],
    ['back', '--3', 'gb(ss)A', 'out 3-H Bx1'],
    ['back', '-23', 'gb(3b)B', 'out Bx1'],
    ['back', '1--', 'gb(ss)A+', 'out 1x2 Bx1'],
    ['in', '--3', 'gb(ss)A', 'out Bx1'],
    ['in', '-23', 'gb(ss)B', 'fielders-choice 3xH 2-3 B-1'],
    ['in', '1-3', 'gb(ss)A', 'out 1-2 Bx1'],
    ['in', '123', 'gb(ss)A', 'out 3xH 2-3 1-2 Bx1'],
    ['in', '123', 'gb(ss)C', 'fielders-choice 3xH 2-3 1-2 B-1'],
    ['in', '1--', 'gb(ss)A', 'out 1x2 Bx1'],
    ['in', '1-3', 'gb(ss)B+', 'single 3-H 1-3 B-1'],
  ] as const)('infield %s, %s: %s', (depth, on, cell, result) => {
    expect(withCell(cell, { on }).pitch({ depth }).roll('batter').result).toBe(result);
  });

  it('scores no run on a third out at first', () => {
    expect(withCell('gb(ss)C', { on: '--3', outs: 2 }).roll('batter').score.away).toBe(0);
  });
});

describe('G: corners in', () => {
  const corners = (cell: string, on: '1--' | '1-3' | '--3', who?: 'P') =>
    withCell(cell, { on }, who).pitch({ depth: 'corners' });

  it('G.1: an X chance to a corner reads the infield-in section, whoever is on', () => {
    expect(corners('GB(3b)X', '--3', 'P').roll('pitcher', ...x(20)).result).toBe('out Bx1');
    expect(corners('GB(1b)X', '1--', 'P').roll('pitcher', ...x(5)).result).toBe('single 1-3 B-1');
    expect(corners('GB(ss)X', '--3', 'P').roll('pitcher', ...x(5)).result).toBe('out 3-H Bx1');
  });

  it('G.2: a plus is no hit', () => {
    expect(corners('gb(3b)A+', '1-3').roll('batter').result).toBe('out 1-2 Bx1');
  });

  it('G.3: a corner plays in only with third base occupied', () => {
    expect(corners('gb(1b)B', '--3').roll('batter').result).toBe('fielders-choice 3xH B-1');
    expect(corners('gb(3b)A', '1--').roll('batter').result).toBe('out 1x2 Bx1');
    expect(corners('gb(ss)A', '1-3').roll('batter').result).toBe('out 3-H 1x2 Bx1');
  });
});

describe('X chances', () => {
  const toShort = (options = {}) => withCell('GB(ss)X', options, 'P');

  it.each([
    ['GB(ss)X', 1, 'single 3-H 1-3 B-1'],
    ['GB(ss)X', 3, 'single 3-H 1-2 B-1'],
    ['GB(ss)X', 5, 'out 3-H 1-2 Bx1'],
    ['GB(ss)X', 10, 'fielders-choice 3-H 1x2 B-1'],
    ['GB(p)X', 20, 'out 3-H 1x2 Bx1'],
    ['FLY(cf)X', 1, 'double 3-H 1-H B-2'],
    ['FLY(cf)X', 2, 'double 3-H 1-3 B-2'],
    ['FLY(cf)X', 7, 'out 3-H 1-2 Bx1'],
    ['FLY(cf)X', 9, 'out 3-H Bx1'],
    ['FLY(cf)X', 20, 'out Bx1'],
    ['CATCH-X', 11, 'out Bx1'],
  ])('%s with a d20 of %i against range 3', (cell, roll, result) => {
    expect(withCell(cell, { on: '1-3' }, 'P').roll('pitcher', ...x(roll)).result).toBe(result);
  });

  it("races the batter's running rating on an SPD", () => {
    expect(withCell('CATCH-X', {}, 'P').roll('pitcher', ...x(3), ...d20(12)).play?.kind).toBe('single');
    expect(withCell('CATCH-X', {}, 'P').roll('pitcher', ...x(3), ...d20(13)).play?.kind).toBe('out');
  });

  it('checks for a passed ball before a foul pop with men on', () => {
    const game = withCell('CATCH-X', { on: '1--' }, 'P').roll('pitcher', ...x(14), ...d20(5));
    expect([game.result, game.batter]).toEqual(['passed-ball 1-2', 'away-1B']);
  });

  it('costs the man who holds a runner a range, and makes his # a hit', () => {
    const held = { on: '1--', cards: { first: { steal: STAR } } } as const;
    expect(withCell('GB(2b)X', held, 'P').roll('pitcher', ...x(10)).result).toBe('single 1-3 B-1');
    expect(withCell('GB(1b)X', held, 'P').roll('pitcher', ...x(10)).result).toBe('single 1-3 B-1');
    expect(toShort(held).roll('pitcher', ...x(10)).play?.kind).toBe('fielders-choice');
    const lefty = { on: '1--', cards: { first: { steal: STAR }, batter: { bats: 'L' } } };
    expect(toShort(lefty).roll('pitcher', ...x(10)).play?.kind).toBe('single');
  });

  describe('errors', () => {
    const { errors } = lot().game.setup.charts;
    const rows = [
      {
        e: 10,
        totals: new Map([
          [3, 'E1'],
          [4, 'E2'],
          [6, 'E3'],
        ] as const),
      },
    ];
    const charts = { errors: { ...errors, ratings: { ...errors.ratings, SS: rows, CF: rows, C: rows } } };

    it.each([
      ['GB(ss)X', 20, 3, 'error 1-2 B-1 E6'],
      ['GB(ss)X', 20, 4, 'error 1-3 B-2 E6'],
      ['GB(ss)X', 3, 3, 'single 1-3 B-2 E6'],
      ['GB(ss)X', 1, 4, 'single 1-H B-3 E6'],
      ['FLY(cf)X', 2, 3, 'double 1-H B-3 E8'],
      ['FLY(cf)X', 1, 4, 'double 1-H B-H E8'],
      ['FLY(cf)X', 20, 6, 'error 1-H B-3 E8'],
      ['CATCH-X', 14, 3, 'dropped-foul E2'],
    ])('%s, d20 %i, three dice %i', (cell, roll, total, result) => {
      expect(withCell(cell, { on: '1--', charts }, 'P').roll('pitcher', ...x(roll, total)).result).toBe(result);
    });

    it('calls a dropped popup an infield fly', () => {
      expect(withCell('CATCH-X', { on: '12-', charts }, 'P').roll('pitcher', ...x(11, 3)).result).toBe('out Bx1');
    });

    it('keeps the sacrifice fly when a deep fly is dropped', () => {
      expect(withCell('FLY(cf)X', { on: '--3', charts }, 'P').roll('pitcher', ...x(9, 3)).play?.sacrifice).toBe('fly');
    });
  });

  describe('DECIDE', () => {
    const decide = () => toShort({ on: '-2-' }).roll('pitcher', ...x(20));

    it('lets the runner hold, or go and leave the defense its choice', () => {
      expect(decide().choose('hold').result).toBe('out Bx1');
      expect(decide().choose('send 2-3').choose('take-the-out').result).toBe('out 2-3 Bx1');
      expect(
        decide()
          .choose('send 2-3')
          .choose('throw 2-3', ...d20(11)).result,
      ).toBe('fielders-choice 2-3 B-1');
      expect(
        decide()
          .choose('send 2-3')
          .choose('throw 2-3', ...d20(12)).result,
      ).toBe('fielders-choice 2x3 B-1');
    });

    it("O.3: goes by the fielder's adjusted range", () => {
      const game = toShort({ on: '-2-', cards: { batter: { bats: 'L' } } }).pitch({ depth: 'back', holds: [2] });
      expect([decide().odds, game.roll('pitcher', ...x(20)).odds]).toEqual([[0.55], [0.6]]);
    });

    it('comes up for the man on third with the infield in', () => {
      const game = toShort({ on: '1-3' })
        .pitch({ depth: 'in' })
        .roll('pitcher', ...x(9));
      expect(game.choose('send 3-H').choose('throw 3-H', ...d20(20)).result).toBe('fielders-choice 3xH 1-2 B-1');
    });

    it('is not asked with two out, or on a ball to a corner', () => {
      expect(toShort({ on: '-2-', outs: 2 }).roll('pitcher', ...x(20)).result).toBe('out Bx1');
      expect(withCell('GB(1b)X', { on: '-2-' }, 'P').roll('pitcher', ...x(20)).result).toBe('out 2-3 Bx1');
      expect(withCell('GB(3b)X', { on: '-2-' }, 'P').roll('pitcher', ...x(20)).result).toBe('out Bx1');
    });
  });
});

describe('an infielder who is beaten', () => {
  it('knocks down an SI1, and lets an SI2 through to the outfield', () => {
    const fielder = (cell: string, roll: number) =>
      withCell(cell, {}, 'P').roll('pitcher', ...x(roll)).play?.ball?.fielder;
    expect([fielder('GB(ss)X', 3), fielder('GB(ss)X', 1), fielder('GB(1b)X', 1)]).toEqual([6, 7, 9]);
  });
});

describe('O: rare plays', () => {
  const rare = (cell: string, roll: number, options = {}) =>
    withCell(cell, options, 'P').roll('pitcher', ...x(roll, 5));

  it('O.1: on an SI2 the runs score before the batter is picked off, even for the third out', () => {
    const game = rare('GB(ss)X', 1, { on: '-23', outs: 2 });
    expect([game.result, game.score.away]).toEqual(['single 3-H 2-H Bx1', 2]);
  });

  it.each([
    ['GB(1b)X', 1, 9],
    ['GB(2b)X', 1, 9],
    ['GB(ss)X', 1, 7],
    ['GB(3b)X', 1, 7],
    ['FLY(cf)X', 4, 8],
  ])('O.1: after an SI2 on %s, the outfielder who picks the ball up makes the throw', (cell, roll, thrower) => {
    const { ball, advances } = rare(cell, roll).play;
    expect([ball?.fielder, advances[0]?.out]).toEqual([thrower, [thrower, 3]]);
  });

  it.each(['GB(1b)X', 'GB(2b)X'])('O.2: an SI1 on %s hits the runner from first', (cell) => {
    expect(rare(cell, 3, { on: '1-3' }).result).toBe('single 1x2 B-1');
  });

  it.each(['GB(ss)X', 'GB(3b)X', 'GB(p)X'])('O.2: an SI1 on %s is a one-base single', (cell) => {
    expect(rare(cell, 3, { on: '1-3' }).result).toBe('single 3-H 1-2 B-1');
  });

  it('O.5: on a G1 the interference sends the other runners back', () => {
    const game = rare('GB(ss)X', 20, { on: '123' });
    expect([game.result, game.bases]).toEqual(['out 1x2 Bx1', '-23']);
  });

  it.each([
    ['G1', 'GB(ss)X', 20, '--3', 'out Bx1'],
    ['G2', 'GB(ss)X', 10, '1-3', 'out 1-2 Bx1'],
    ['G3', 'GB(ss)X', 9, '1-3', 'out 3-H 1-2 Bx1'],
    ['DO2', 'FLY(cf)X', 2, '1--', 'double 1-3 Bx2'],
    ['DO3', 'FLY(cf)X', 1, '1--', 'double 1-H B-2'],
    ['DO3', 'FLY(cf)X', 1, '---', 'out Bx1'],
    ['F1', 'FLY(cf)X', 7, '12-', 'out 2-H 1-3 Bx1'],
    ['F2', 'FLY(cf)X', 9, '--3', 'out 3x3 Bx1'],
    ['F3', 'FLY(cf)X', 20, '12-', 'out 2x2 Bx1'],
    ['PO', 'CATCH-X', 11, '1--', 'single 1-2 B-1'],
    ['FO', 'CATCH-X', 14, '1-3', 'interference 1-2 B-1 E2'],
  ])('%s on %s (%i) with %s', (_, cell, roll, on, result) => {
    expect(rare(cell, roll, { on }).result).toBe(result);
  });

  it('makes a TR3 an inside-the-park homer', () => {
    expect(rare('FLY(cf)X', 1, { cards: { CF: { range: 4 } } }).play).toMatchObject({
      kind: 'home-run',
      insideThePark: true,
    });
  });
});
