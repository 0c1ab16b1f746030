import { describe, expect, it } from 'vitest';
import { cleanHit, grounder, type Lot, lot, offBatter, STRIKEOUT } from '../rulesets/statis-pro/lot.js';

const SWING = { type: 'swing', call: { play: 'swing' } } as const;

describe('a step', () => {
  it('asks the fielding side, then the batting side, and takes nothing out of turn', () => {
    const game = lot();
    expect([game.asking, game.refusal('away', SWING)]).toEqual(['home pitch', 'This is not the moment for that move.']);
    expect([game.pitch().asking, game.refusal('home', SWING)]).toEqual(['away swing', expect.any(String)]);
    expect([game.swing(...STRIKEOUT).asking, game.batter, game.outs]).toEqual(['home pitch', 'away-LF', 1]);
  });

  it('leaves the state that it was given as it was', () => {
    const game = lot({ on: '12-', outs: 2 }).ready();
    const { state } = game;
    const copy = structuredClone(state);
    game.swing(...offBatter('HR'));
    expect(state).toEqual(copy);
    expect(game.score.away).toBe(3);
  });

  it('refuses a choice that was not offered, and anything else while a play is open', () => {
    const game = lot({ on: '1--' }).swing(...cleanHit('1B8'));
    for (const choice of [-1, 2]) expect(game.refusal('away', { type: 'choose', choice })).toMatch(/not one of the/);
    expect(game.refusal('home', { type: 'choose', choice: 0 })).toMatch(/not the moment/);
    expect(game.refusal('away', { type: 'pinch', player: 'away-B1', replaces: 'away-RF' })).toMatch(/not the moment/);
  });

  it.each<[string, () => Lot, [string, ...string[]][], string]>([
    [
      'an extra base',
      () => lot({ on: '12-' }).swing(...cleanHit('1B8')),
      [['send 2-H 1-3'], ['throw 1-3', 'RN 88']],
      'single 2-H 1x3 B-1',
    ],
    [
      'a defensive option',
      () =>
        lot({ on: '--3' })
          .pitch({ depth: 'in' })
          .swing(...grounder('G6')),
      [['send 3-H'], ['throw 3-H', 'RN 11']],
      'fielders-choice 3-H B-1',
    ],
    [
      'a double steal',
      () => lot({ on: '12-' }).call({ play: 'steal', runners: [2, 1] }),
      [['throw 2-3', 'RN 11']],
      'steal 2-3 1-2',
    ],
  ])('goes on from JSON in the middle of %s', (_, begin, answers, result) => {
    const [stored, kept] = [begin(), begin()];
    for (const answer of answers) {
      stored.state = JSON.parse(JSON.stringify(stored.state));
      stored.choose(...answer);
      kept.choose(...answer);
    }
    expect([stored.result, stored.state]).toEqual([result, kept.state]);
  });
});

describe('7.01: the end of a game', () => {
  it.each([
    [8, 'home', [0, 1], '9 away'],
    [9, 'away', [0, 1], 'home wins'],
    [9, 'away', [1, 1], '9 home'],
    [9, 'away', [2, 1], '9 home'],
    [9, 'home', [2, 1], 'away wins'],
    [9, 'home', [1, 1], '10 away'],
    [14, 'home', [5, 4], 'away wins'],
  ] as const)('a third out in inning %i with %s up and the score %j: %s', (inning, batting, [away, home], next) => {
    const game = lot({ inning, batting, outs: 2, on: '-2-', score: [away, home] }).swing(...STRIKEOUT);
    const { result } = game.state;
    expect(result ? `${result.winner} wins` : `${game.live.situation.inning} ${game.batting}`).toBe(next);
    expect(game.bases).toBe('---');
  });

  it('comes at once on the winning run, with no error check or extra base', () => {
    const game = lot({ inning: 9, batting: 'home', on: '123' }).swing(...offBatter('2B8'));
    expect([game.result, game.score, game.asking]).toEqual(['single 3-H 2-3 1-2 B-1', { away: 0, home: 1 }, '']);
    expect(game.events.at(-1)).toMatchObject({ type: 'final', result: { winner: 'home', conceded: false } });
    expect(game.refusal('away', { type: 'concede' })).toBe('This game is over.');
  });

  it('counts every run of a home run', () => {
    expect(lot({ inning: 10, batting: 'home', on: '123' }).swing(...offBatter('HR')).score.home).toBe(4);
  });

  it('can be forced in by an intentional walk', () => {
    const game = lot({ inning: 9, batting: 'home', on: '123' }).decide('away', { type: 'intentional-walk' });
    expect(game.state.result?.winner).toBe('home');
  });

  it('comes by concession at any moment, even from the side that is not being asked', () => {
    const early = lot({ until: 'starter' }).decide('away', { type: 'concede' });
    expect(early.state.result).toEqual({ winner: 'home', conceded: true, rest: [] });
    const midPlay = lot({ on: '1--' }).swing(...cleanHit('1B8'));
    expect([midPlay.decide('home', { type: 'concede' }).state.result?.winner, midPlay.asking]).toEqual(['away', '']);
  });
});
