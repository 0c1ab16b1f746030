import { describe, expect, it } from 'vitest';
import type { Position } from '../../src/baseball/positions.js';
import type { Decision } from '../../src/game/decisions.js';
import { lot, offBatter, outTo, STRIKEOUT } from '../rulesets/statis-pro/lot.js';

const pinch = (player: string, replaces: string): Decision => ({ type: 'pinch', player, replaces });
const put = (player: string, position: Position): Decision => ({ type: 'realign', moves: [{ player, position }] });
const WORKED = { outing: { owesBatter: false } };

describe('pinch hitters and runners', () => {
  it('a pinch hitter bats with his own card, and the defense may answer first', () => {
    const game = lot({ cards: { 'away-B1': { batting: [['HR', 88]] } } }).ready();
    game.decide('away', pinch('away-B1', 'away-1B'));
    expect([game.asking, game.batter]).toEqual(['home pitch', 'away-B1']);
    expect(game.swing(...offBatter('Out')).result).toBe('home-run B-H');
  });

  it('a pinch runner runs with his own legs, and is credited with the run', () => {
    const game = lot({ on: '--3', cards: { third: { obr: 'E' } } }).ready();
    game.decide('away', pinch('away-B1', 'away-CF')).swing(...outTo('F8'));
    expect(game.box.away.batting.slice(0, 2)).toMatchObject([{ R: 0 }, { player: 'away-B1', roles: ['PR'], R: 1 }]);
  });

  it("come only for a man at bat or on base, and only from the side's own bench", () => {
    const game = lot({ conditions: { 'away-B2': { unavailable: 'is in the minors' } } }).ready();
    expect(game.refusal('away', pinch('away-B1', 'away-SS'))).toMatch(/neither at bat nor on base/);
    expect(game.refusal('away', pinch('home-B1', 'away-1B'))).toMatch(/does not play for/);
    expect(game.refusal('away', pinch('away-B2', 'away-1B'))).toMatch(/is in the minors/);
  });

  it('5.10(d): the man replaced may not return', () => {
    const game = lot().ready().decide('away', pinch('away-B1', 'away-1B')).ready();
    expect(game.refusal('away', pinch('away-1B', 'away-B1'))).toMatch(/may not return/);
  });
});

describe('changes in the field', () => {
  it("use the new man's glove", () => {
    const game = lot({ cards: { 'home-B1': { e: 0 } } }).decide('home', put('home-B1', 'SS'));
    expect(game.swing(...outTo('G6*'), 'Error 1 to 10').result).toBe('out Bx1');
  });

  it('make a double switch', () => {
    const game = lot({ dh: false, ...WORKED }).decide('home', {
      type: 'realign',
      moves: [
        { player: 'home-RP1', position: 'P', replaces: 'home-SS' },
        { player: 'home-B1', position: 'SS', replaces: 'home-P' },
      ],
    });
    expect(game.lineup('home')).toMatch(/C:C RP1:P B1:SS$/);
    expect(game.swing(...STRIKEOUT).box.home.pitching).toMatchObject([{ SO: 0 }, { player: 'home-RP1', SO: 1 }]);
  });

  it('say so when they cost the DH', () => {
    expect(lot().decide('home', put('home-DH', 'LF')).notes).toEqual(['The Foxes lose their DH.']);
  });
});

describe('5.10(f), (g): one batter', () => {
  it('holds for a starter, on the mound or at bat', () => {
    expect(lot().refusal('home', put('home-RP1', 'P'))).toMatch(/must pitch to one batter/);
    const batting = lot({ dh: false, up: 9 }).ready();
    expect(batting.refusal('away', pinch('away-B1', 'away-P'))).toMatch(/must pitch to one batter/);
  });

  it('is met by a third out on the bases', () => {
    const game = lot({ dh: false, on: '1--', outs: 2 }).call({ play: 'steal', runners: [1] }, 'RN 48');
    game.live.turns.home = 8;
    expect(game.ready().refusal('home', pinch('home-B1', 'home-P'))).toBeNull();
  });
});

describe('5.11(a)(2): the starting DH', () => {
  const liftDh = pinch('away-B1', 'away-DH');

  it('must bat once', () => {
    const game = lot({ up: 9 }).ready();
    expect(game.refusal('away', liftDh)).toMatch(/must bat once/);
    const onBase = game.swing(...offBatter('W')).ready();
    expect(onBase.refusal('away', liftDh)).toBeNull();
  });

  it('need not, once the other side has changed pitchers', () => {
    const game = lot({ up: 9, ...WORKED }).decide('home', put('home-RP1', 'P'));
    expect(game.ready().refusal('away', liftDh)).toBeNull();
  });
});
