import { describe, expect, it } from 'vitest';
import { auditDraws, drawValue, hashSeed, VerifiableDice } from '../../src/dice/verifiable.js';

const SEED = 'play ball';
const CAUSE = '1234567890';

// The expected values were worked out with Python's hmac and hashlib, from the recipe alone.
describe('the recipe for a draw', () => {
  it('promises the seed by its SHA-256', () => {
    expect(hashSeed(SEED)).toBe('bbdd34ca73fc01bf243e81137d35e0d1bfc89770b167a2a4924f6d9ac80ba627');
  });

  // The last of these throws away its first word.
  it.each([
    [1, 20, 7],
    [2, 387, 312],
    [3, 6, 6],
    [1, 3221225472, 815461415],
  ])('gives draw %i of %i sides the value %i', (number, sides, value) => {
    expect(drawValue(SEED, CAUSE, number, sides)).toBe(value);
  });

  it('has no modulo bias', () => {
    // With this many sides, a bare remainder would put half of all draws in the lowest third.
    const third = 2 ** 30;
    const values = Array.from({ length: 3000 }, (_, number) => drawValue(SEED, CAUSE, number, 3 * third));
    expect(values.filter((value) => value <= third).length / values.length).toBeCloseTo(1 / 3, 1);
  });

  it('depends on the interaction, so that the seed alone foretells nothing', () => {
    expect(drawValue(SEED, '1234567891', 1, 2 ** 30)).not.toBe(drawValue(SEED, CAUSE, 1, 2 ** 30));
  });
});

describe('verifiable dice', () => {
  it('number their draws on from the last, and keep what each showed and meant', () => {
    const dice = new VerifiableDice(SEED, CAUSE, 1);
    const place = dice.pick('RN', 387, (each) => `card ${each}`);
    dice.explain('a single');
    dice.explain('to left');
    const face = dice.roll('d6', 6);
    expect([place, face]).toEqual([311, 6]);
    expect(dice.collect()).toEqual([
      { number: 2, name: 'RN', sides: 387, value: place + 1, reading: `card ${place}`, meaning: 'a single, to left' },
      { number: 3, name: 'd6', sides: 6, value: face },
    ]);
    expect([dice.collect(), dice.drawn]).toEqual([[], 3]);
  });
});

describe('an audit', () => {
  const audit = (tamper: (log: ReturnType<typeof honestLog>) => unknown, seed = SEED) => {
    const log = honestLog();
    tamper(log);
    return auditDraws(seed, hashSeed(SEED), log, 6);
  };

  function honestLog() {
    return ['a', 'b', 'c'].map((cause, index) => {
      const dice = new VerifiableDice(SEED, cause, 2 * index);
      dice.roll('d1000', 1000);
      dice.roll('d1000', 1000);
      return { cause, draws: dice.collect() };
    });
  }

  it('passes an honest game', () => {
    expect(audit(() => null)).toEqual([]);
  });

  it('catches another seed', () => {
    expect(audit(() => null, 'rain delay')[0]).toMatch(/seed does not match/);
  });

  it('catches an altered draw', () => {
    const faults = audit((log) => Object.assign(log[1]?.draws[0] ?? {}, { value: 0 }));
    expect(faults).toEqual([expect.stringMatching(/^Draw 3 is recorded as 0/)]);
  });

  it('catches draws given to another interaction', () => {
    expect(audit((log) => Object.assign(log[2] ?? {}, { cause: 'd' }))).toHaveLength(2);
  });

  it('catches a gap, a repeat and a missing end', () => {
    expect(audit((log) => log.splice(1, 1))).toEqual(['Draw 5 comes where draw 3 should.']);
    expect(audit((log) => log.unshift(...log.slice(0, 1)))).toEqual(['Draw 1 comes where draw 3 should.']);
    expect(audit((log) => log.pop())).toEqual(['The game made 6 draws, but the record ends at draw 4.']);
  });
});
