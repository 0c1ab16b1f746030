import { describe, expect, it } from 'vitest';
import { statisPro } from '../../../src/rulesets/statis-pro/index.js';
import { lot } from './lot.js';

describe('house rule: dh', () => {
  const { houseRules, clubs } = lot().game.setup;

  it.each([
    ['home-club', true, false],
    ['always', true, true],
    ['never', false, false],
  ] as const)('"%s" gives %s in a DH park and %s elsewhere', (rule, withDh, without) => {
    const uses = (dh: boolean) => statisPro.usesDh({ ...houseRules, dh: rule }, { ...clubs.home, dh });
    expect([uses(true), uses(false)]).toEqual([withDh, without]);
  });
});
