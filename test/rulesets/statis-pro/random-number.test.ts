import { describe, expect, it } from 'vitest';
import { ALL_NUMBERS, countThrough, lastOfFirst, readRange } from '../../../src/rulesets/statis-pro/random-number.js';

describe('B: base-8 random numbers', () => {
  it('run from 11 to 88 with no 9 or 0', () => {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8];
    expect(ALL_NUMBERS).toEqual(digits.flatMap((tens) => digits.map((units) => 10 * tens + units)));
  });

  it('count eight to a row', () => {
    expect([11, 18, 21, 25, 88].map(countThrough)).toEqual([1, 8, 9, 13, 64]);
    expect([1, 8, 9, 13, 64, 80].map(lastOfFirst)).toEqual([11, 18, 21, 25, 88, 88]);
  });

  it('skip from 28 to 31 in a range', () => {
    expect(readRange('28-32')).toEqual([28, 31, 32]);
    expect(readRange('12, 16 - 17')).toEqual([12, 16, 17]);
  });

  it.each(['19', '20', '11-90', '32-28', '', '1'])('do not include "%s"', (text) => {
    expect(readRange(text)).toBeNull();
  });
});
