import { describe, expect, it } from 'vitest';
import type { Lineup } from '../../src/baseball/lineup.js';
import type { Position } from '../../src/baseball/positions.js';
import { isRefusal, type Refusal } from '../../src/baseball/refusal.js';
import { type Change, pinch, realign } from '../../src/baseball/substitution.js';

const nameOf = (id: string) => id;

function lineupOf(positions: string): Lineup {
  const spots = (positions.split(' ') as Position[]).map((position) => ({ player: position.toLowerCase(), position }));
  return { spots, departed: ['gone'] };
}

const NINE = lineupOf('CF 2B RF 1B LF 3B C SS P');
const TEN = lineupOf('CF 2B RF 1B LF 3B C SS DH P');

/** Moves are written `new:LF`, or `new:P:lf` to take lf's place in the order. */
function move(lineup: Lineup, ...moves: string[]) {
  const parsed = moves.map((text) => {
    const [player = '', position, replaces] = text.split(':');
    return { player, position: position as Position, replaces };
  });
  return realign(lineup, parsed, nameOf);
}

/** The places in the order that changed, how many are in the game, and who left it. */
function told(change: Change | Refusal): string {
  if (isRefusal(change)) return change.refused;
  const { spots, departed } = change.lineup;
  const lines = change.substitutions.map(({ slot, player, role }) => `${slot + 1}.${player}:${role}`);
  return `${lines.join(' ')}; ${spots.length} men; out: ${departed.slice(1).join(' ')}`.trim();
}

describe('5.10: substitutions', () => {
  it.each([
    ['a new fielder bats where the old one did', ['new:LF'], '5.new:LF; 9 men; out: lf'],
    ['a new pitcher too', ['rp:P'], '9.rp:P; 9 men; out: p'],
    ['two men trade positions, and keep their places', ['lf:CF'], '1.cf:LF 5.lf:CF; 9 men; out:'],
    ['a man moves over for a substitute', ['new:CF:lf'], '1.cf:LF 5.new:CF; 9 men; out: lf'],
    ['a double switch', ['rp:P:lf', 'new:LF:p'], '5.rp:P 9.new:LF; 9 men; out: lf p'],
    ['the pitcher goes to the field', ['p:LF', 'rp:P:lf'], '5.rp:P 9.p:LF; 9 men; out: lf'],
  ])('%s', (_, moves, result) => {
    expect(told(move(NINE, ...moves))).toBe(result);
  });

  it('a straight swap is the same change whether or not the man replaced is named', () => {
    for (const lineup of [NINE, TEN]) {
      for (const { player, position } of lineup.spots)
        expect(move(lineup, `new:${position}`)).toEqual(move(lineup, `new:${position}:${player}`));
    }
  });

  it.each([
    [['gone:LF'], /may not return \(rule 5\.10\(d\)\)/],
    [['lf:LF'], /changes nothing/],
    [['new:LF', 'new:CF'], /named twice/],
    [['new:LF', 'rp:P:lf'], /use lf's place in the order/],
    [['new:LF:gone'], /gone is not in the game/],
    [['cf:LF:rf'], /already in the game/],
    [['cf:LF', 'rf:LF'], /share left field/],
    [['new:DH'], /without a DH/],
  ])('%j is refused', (moves, reason) => {
    expect(told(move(NINE, ...moves))).toMatch(reason);
  });

  it('a pinch hitter or runner comes from the bench, and only once', () => {
    expect(told(pinch(NINE, 'new', 'c', 'PR', nameOf))).toBe('7.new:PR; 9 men; out: c');
    expect(told(pinch(NINE, 'gone', 'c', 'PH', nameOf))).toMatch(/may not return/);
    expect(told(pinch(NINE, 'ss', 'c', 'PH', nameOf))).toMatch(/already in the game/);
  });
});

describe('5.11(a): the designated hitter', () => {
  it('outlasts a new pitcher, a new fielder and a pinch hitter', () => {
    expect(told(move(TEN, 'rp:P', 'new:LF'))).toBe('5.new:LF 10.rp:P; 10 men; out: lf p');
    expect(told(pinch(TEN, 'new', 'dh', 'PH', nameOf))).toBe('9.new:PH; 10 men; out: dh');
  });

  it.each([
    ['he takes the field, and the pitcher bats for the man who left', ['dh:LF'], '5.p:P 9.dh:LF; 9 men; out: lf'],
    ['he takes the field with a new pitcher', ['dh:LF', 'rp:P'], '5.rp:P 9.dh:LF; 9 men; out: lf p'],
    ['he pitches', ['dh:P'], '9.dh:P; 9 men; out: p'],
    ['the pitcher goes to the field', ['p:LF', 'rp:P:lf'], '5.rp:P 9.p:LF; 9 men; out: lf dh'],
    ['a fielder pitches', ['lf:P'], '5.lf:P 9.dh:LF; 9 men; out: p'],
    ['a fielder pitches, with a substitute behind him', ['lf:P', 'new:LF:dh'], '5.lf:P 9.new:LF; 9 men; out: dh p'],
    ['a new pitcher takes his place in the order', ['rp:P:dh'], '9.rp:P; 9 men; out: dh p'],
  ])('is lost when %s', (_, moves, result) => {
    expect(told(move(TEN, ...moves))).toBe(result);
  });

  it('is lost when the pitcher hits or runs for him, and the pitcher may do so for nobody else', () => {
    expect(told(pinch(TEN, 'p', 'dh', 'PH', nameOf))).toBe('9.p:PH; 9 men; out: dh');
    expect(told(pinch(TEN, 'p', 'dh', 'PR', nameOf))).toBe('9.p:PR; 9 men; out: dh');
    expect(told(pinch(TEN, 'p', 'c', 'PH', nameOf))).toMatch(/already in the game/);
  });

  it('is lost when a pinch hitter stays in to pitch', () => {
    const { lineup } = pinch(TEN, 'rp', 'c', 'PH', nameOf) as Change;
    expect(told(move(lineup, 'rp:P', 'new:C:dh'))).toBe('7.rp:P 9.new:C; 9 men; out: c dh p');
  });

  it('is locked to his place in the order', () => {
    expect(told(move(TEN, 'lf:DH', 'dh:LF'))).toMatch(/5\.11\(a\)\(7\)/);
    expect(told(move(TEN, 'new:DH:lf'))).toMatch(/5\.11\(a\)\(7\)/);
  });
});
