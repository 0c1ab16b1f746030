import { describe, expect, it } from 'vitest';
import { batterInTurn, fillLineup, hasDh, type Lineup, playerAt, type Spot } from '../../src/baseball/lineup.js';
import type { Position } from '../../src/baseball/positions.js';

const EIGHT = 'cf:CF 2b:2B rf:RF 1b:1B lf:LF 3b:3B c:C ss:SS';

function fill(order: string, dhAllowed: boolean) {
  const spots = order.split(' ').map((entry): Spot => {
    const [player = '', position] = entry.split(':');
    return { player, position: position as Position };
  });
  return fillLineup(spots, 'ace', dhAllowed, (id) => id);
}

describe('4.03: a lineup card', () => {
  it.each([
    ['with a DH keeps the pitcher out of the order', 'dh:DH', true, 'dh'],
    ['may do without a DH where one is allowed', 'ace:P', true, 'ace'],
    ['has the pitcher bat where there is no DH', 'ace:P', false, 'ace'],
  ])('%s', (_, ninth, dhAllowed, batter) => {
    const lineup = fill(`${EIGHT} ${ninth}`, dhAllowed) as Lineup;
    expect([hasDh(lineup), playerAt(lineup, 'P')]).toEqual([batter === 'dh', 'ace']);
    expect([8, 9].map((turn) => batterInTurn(lineup, turn))).toEqual([batter, 'cf']);
  });

  it.each([
    [EIGHT, true, /nine batters, and this one has 8/],
    [`${EIGHT} dh:DH`, false, /no DH. Put ace in the batting order/],
    [`${EIGHT} other:P`, false, /You named ace to start/],
    [`${EIGHT.replace('ss:SS', 'ace:P')} dh:DH`, true, /cannot have both/],
    [`${EIGHT} ace:DH`, true, /only as P/],
    [`${EIGHT} cf:DH`, true, /cf is in the lineup twice/],
    [`${EIGHT.replace('lf:LF', 'lf:CF')} dh:DH`, true, /cf and lf would share center field. Nobody would be at left/],
    [`${EIGHT} dh:SS`, false, /Nobody would be at pitcher/],
  ])('is refused as "%s"', (order, dhAllowed, reason) => {
    expect(fill(order, dhAllowed)).toEqual({ refused: expect.stringMatching(reason) });
  });
});
