import { applyPlay } from '../baseball/apply-play.js';
import { endsTurn } from '../baseball/play.js';
import type { PlayerId } from '../baseball/positions.js';
import type { PlayEntry } from '../baseball/scoring/lines.js';
import type { Side } from '../baseball/situation.js';
import { winChance } from '../coach/expectancy/index.js';
import type { Final } from './ledger.js';

const STARS = 2;

/** The winners who did most for their side's chances, and the play that did most of all. */
export function highlightsOf(plays: readonly PlayEntry[], winner: Side): Pick<Final, 'stars' | 'turningPoint'> {
  const added = new Map<PlayerId, number>();
  let turning: { entry: PlayEntry | null; gain: number } = { entry: null, gain: 0 };
  for (const entry of plays) {
    const { before, play, batter, pitcher } = entry;
    const gain = winChance(applyPlay(before, play, batter), winner) - winChance(before, winner);
    if (gain > turning.gain) turning = { entry, gain };
    const player = before.batting !== winner ? pitcher : endsTurn(play.kind) && batter;
    if (player) added.set(player, (added.get(player) ?? 0) + gain);
  }
  const best = [...added].filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
  return { stars: best.slice(0, STARS).map(([player]) => player), turningPoint: turning.entry };
}
