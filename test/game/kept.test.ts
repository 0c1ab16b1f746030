import { describe, expect, it, vi } from 'vitest';
import { SIDES } from '../../src/baseball/situation.js';
import { benchOf, isOnBench } from '../../src/game/bench.js';
import { keptForGame, keptUntilChange } from '../../src/game/kept.js';
import { RULESETS } from '../../src/rulesets/index.js';
import { lot } from '../rulesets/statis-pro/lot.js';
import { bundledKit, playRandomGame } from '../support/random-game.js';

const sceneOf = ({ game, live }) => ({ game, live });
const bench = (scene, side) => benchOf(scene, side).map(({ id }) => id.replace(`${side}-`, ''));

describe('a kept answer', () => {
  it('is worked out once for each side while nothing changes', () => {
    const scene = sceneOf(lot());
    const work = vi.fn((_, side) => side);
    const [untilChange, forGame] = [keptUntilChange(work), keptForGame(work)];
    const sides = [...SIDES, ...SIDES];
    expect(sides.map((side) => untilChange(scene, side))).toEqual(sides);
    expect(sides.map((side) => forGame(scene.game, side))).toEqual(sides);
    expect(work).toHaveBeenCalledTimes(4);
  });

  it("is never another game's", () => {
    const [deep, thin] = [sceneOf(lot({ bench: 2 })), sceneOf(lot({ bench: 1 }))];
    const size = keptForGame((game, side) => game.roster(side).length);
    expect([deep, thin, deep].map(({ game }) => size(game, 'home'))).toEqual([14, 13, 14]);
    expect(bench(deep, 'home')).toEqual(['RP1', 'RP2', 'B1', 'B2']);
    expect(bench({ game: thin.game, live: deep.live }, 'home')).toEqual(['RP1', 'RP2', 'B1']);
  });

  it('follows a change, and the undoing of it', () => {
    const sandlot = lot({ bench: 2 }).ready();
    const before = sceneOf(sandlot);
    sandlot.decide('away', { type: 'pinch', player: 'away-B1', replaces: 'away-1B' });
    expect(bench(sceneOf(sandlot), 'away')).toEqual(['RP1', 'RP2', 'B2']);
    expect(bench(before, 'away')).toEqual(['RP1', 'RP2', 'B1', 'B2']);
  });

  it('follows an ejection from the bench, which leaves the lineup as it was', () => {
    const scene = sceneOf(lot({ bench: 2 }));
    expect(bench(scene, 'home')).toContain('B1');
    scene.live.absences.push({
      side: 'home',
      player: 'home-B1',
      cause: 'ejection',
      misses: { count: 0, unit: 'games' },
    });
    expect(bench(scene, 'home')).toEqual(['RP1', 'RP2', 'B2']);
  });

  it.each(RULESETS)('is never stale in a $name game managed at random', (ruleset) => {
    let stale = 0;
    const sizes = new Set();
    for (let seed = 0; seed < 30; seed++) {
      playRandomGame(bundledKit(ruleset), seed, (game, { live }) => {
        for (const side of live ? SIDES : []) {
          const afresh = game.roster(side).filter(({ id }) => isOnBench({ game, live }, side, id));
          const kept = benchOf({ game, live }, side);
          if (kept.length !== afresh.length || kept.some((player, place) => player !== afresh[place])) stale++;
          sizes.add(kept.length);
        }
      });
    }
    expect(stale).toBe(0);
    expect(sizes.size).toBeGreaterThan(10);
  });
});
