import { describe, expect, it } from 'vitest';
import type { Position } from '../../src/baseball/positions.js';
import type { Decision } from '../../src/game/decisions.js';
import { replacementsFor } from '../../src/game/vacancies.js';
import { injury, type Lot, type LotOptions, lot, STRIKEOUT, unusual } from '../rulesets/statis-pro/lot.js';

const pinch = (player: string, replaces: string): Decision => ({ type: 'pinch', player, replaces });
const put = (player: string, position: Position): Decision => ({ type: 'realign', moves: [{ player, position }] });
const EMPTY_BENCH = { bench: 0, relievers: 0 };

function offered(game: Lot): Decision[] {
  const { prompt } = game;
  return prompt?.ask === 'replacement' ? replacementsFor(game, prompt.vacancy) : [];
}

/** The visitors hit for their pitcher in the second inning, and make the third out. */
function hitForPitcher(options: LotOptions = {}): Lot {
  const game = lot({ dh: false, inning: 2, up: 9, outs: 2, ...options }).ready();
  Object.assign(game.live.outings.away[0] ?? {}, { owesBatter: false });
  return game.decide('away', pinch('away-B1', 'away-P')).swing(...STRIKEOUT);
}

describe('a man who is hurt or ejected', () => {
  it('is announced, and must be replaced before play goes on', () => {
    const game = lot().swing(...injury(11));
    expect(game.events.at(-1)).toMatchObject({ type: 'absence', absence: { player: 'home-C', cause: 'injury' } });
    expect(game.asking).toBe('home replacement');
    expect(game.refusal('home', put('home-B1', 'LF'))).toMatch(/home-C's place must be filled first/);
    expect(game.refusal('home', put('home-C', 'LF'))).toMatch(/filled first/);
    expect(game.decide('home', put('home-B1', 'C')).asking).toBe('home pitch');
  });

  it('may be a pitcher who has faced nobody', () => {
    expect(offered(lot().swing(...unusual(12)))).toEqual([put('home-RP1', 'P'), put('home-RP2', 'P')]);
  });

  it('may be a DH who has not batted', () => {
    expect(offered(lot({ up: 9 }).swing(...unusual(13)))).toContainEqual(pinch('away-B1', 'away-DH'));
  });

  it('may be one of several, who are replaced in turn', () => {
    const game = lot().swing(...unusual(14));
    game.decide('home', put('home-RP1', 'P')).decide('home', put('home-B1', 'C'));
    expect(game.asking).toBe('home replacement');
    expect(game.decide('home', put('home-B2', '1B')).asking).toBe('home pitch');
  });

  it('is not replaced until he is needed', () => {
    const game = lot({ on: '1--', outs: 1 }).swing(...unusual(33));
    expect(game.asking).toBe('home pitch');
    expect(game.swing(...STRIKEOUT).prompt).toMatchObject({ side: 'away', vacancy: { player: 'away-RF' } });
  });

  it('is not replaced after the last play of the game', () => {
    const game = lot({ inning: 9, outs: 2, score: [0, 1] }).swing(...injury(82));
    expect([game.asking, game.state.result?.winner, game.live.absences.length]).toEqual(['', 'home', 1]);
  });
});

describe('a pinch hitter, when his side takes the field', () => {
  const hitForFirstBaseman = (player: string) => lot({ outs: 2 }).ready().decide('away', pinch(player, 'away-1B'));

  it('stays in at a position that is on his card', () => {
    const game = hitForFirstBaseman('away-B1').swing(...STRIKEOUT);
    expect([game.asking, game.box.away.batting[4]?.roles]).toEqual(['away pitch', ['PH', '1B']]);
  });

  it('is otherwise asked about, and may stay in all the same', () => {
    const game = hitForFirstBaseman('away-RP1').swing(...STRIKEOUT);
    expect(game.asking).toBe('away replacement');
    expect(game.decide('away', put('away-RP1', '1B')).asking).toBe('away pitch');
  });

  it('gives way to a reliever if he hit for the pitcher', () => {
    const game = hitForPitcher();
    expect(offered(game)).toEqual([put('away-RP1', 'P'), put('away-RP2', 'P')]);
    game.decide('away', put('away-RP1', 'P')).swing(...STRIKEOUT);
    expect(game.box.away.pitching).toMatchObject([{ player: 'away-P' }, { player: 'away-RP1', SO: 1 }]);
  });

  it('may stay in the game by a double switch', () => {
    const moves = [{ player: 'away-RP1', position: 'P', replaces: 'away-SS' } as const];
    const game = hitForPitcher().decide('away', { type: 'realign', moves });
    expect([game.asking, game.lineup('away')]).toEqual(['away pitch', expect.stringMatching(/C:C RP1:P B1:SS$/)]);
  });
});

describe('an empty bench', () => {
  it('leaves a pinch hitter to pitch', () => {
    const game = hitForPitcher({ bench: 1, relievers: 0 });
    expect(offered(game)).toEqual([put('away-B1', 'P')]);
    expect(game.decide('away', put('away-B1', 'P')).swing('RN 27').result).toBe('home-run B-H');
  });

  it('sends the DH to the field or the mound', () => {
    expect(offered(lot(EMPTY_BENCH).swing(...injury(11)))).toEqual([put('home-DH', 'C')]);
    expect(offered(lot(EMPTY_BENCH).swing(...unusual(12)))).toEqual([put('home-DH', 'P')]);
  });

  it('sends the pitcher up for the DH', () => {
    expect(offered(lot({ ...EMPTY_BENCH, up: 9 }).swing(...injury(48)))).toEqual([pinch('away-P', 'away-DH')]);
  });

  it('moves a fielder to the mound when only a man who may not relieve is left', () => {
    const game = lot({ dh: false, bench: 0, relievers: 1, cards: { 'home-RP1': { sr: 9, rr: 0 } } }).swing(
      ...unusual(12),
    );
    const moves = [
      { player: 'home-LF', position: 'P' },
      { player: 'home-RP1', position: 'LF', replaces: 'home-P' },
    ];
    expect(offered(game)).toContainEqual({ type: 'realign', moves });
  });

  it.each([
    ['a fielder', injury(11), 1],
    ['a batter', injury(48), 1],
    ['a runner', injury(34), 1],
    ['three men at once', unusual(14), 3],
  ])('keeps %s in the game when there is nobody else', (_, flips, count) => {
    const game = lot({ ...EMPTY_BENCH, dh: false }).swing(...flips);
    expect(game.notes.filter((note) => note.includes('stays in the game'))).toHaveLength(count);
    expect(game.swing(...STRIKEOUT).outs).toBe(1);
  });
});
