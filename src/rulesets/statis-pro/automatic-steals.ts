import { hitBases } from '../../baseball/play.js';
import { type Base, runnerOn } from '../../baseball/situation.js';
import { type Sketch, withMove } from '../../baseball/sketch.js';
import { batterOf, isHalfOver } from '../../game/scene.js';
import type { StatisUmpire } from './parts.js';
import { battingCard } from './ratings.js';

/** Makes a hit off the batter's own card, and then any steal that the card gives him with no flip (H.a). */
export function recordHit(umpire: StatisUmpire, hit: Sketch): void {
  const { automaticSteal } = battingCard(umpire, 0);
  const { id } = batterOf(umpire);
  umpire.record(hit);
  if (!automaticSteal) return;
  const afterSingle: Base[] = automaticSteal === 'second-and-third' ? [1, 2] : [1];
  const afterDouble: Base[] = automaticSteal === 'next' ? [2] : [];
  for (const from of [[], afterSingle, afterDouble][hitBases(hit.kind)] ?? []) {
    const { bases } = umpire.live.situation;
    if (isHalfOver(umpire.live) || runnerOn(bases, from) !== id || runnerOn(bases, (from + 1) as Base)) return;
    const story = `${umpire.game.nameOf(id)} is off at once, as his card says.`;
    umpire.record({ kind: 'steal', runners: withMove(0, from, 1), stealing: [from], story });
  }
}
