import type { PlayerId } from '../../../baseball/positions.js';
import { opponent, SIDES, type Side } from '../../../baseball/situation.js';
import type { BullpenOrder } from '../../../game/decisions.js';
import type { JhmlScene, JhmlUmpire, WarmUp } from '../parts.js';
import { reliefRating } from './rest.js';

// How warm-ups pass (L.21). What a manager may order is in bullpen-orders.ts.

export function warmUpOf({ live }: JhmlScene, side: Side, player: PlayerId): WarmUp | undefined {
  return live.table.bullpen[side].find((each) => each.player === player);
}

export function whoIsUp({ live }: JhmlScene, side: Side): WarmUp[] {
  return live.table.bullpen[side].filter(({ state }) => state === 'up');
}

/** L.21.5. */
export function isWarm({ game }: JhmlScene, { player, batters }: WarmUp): boolean {
  return batters >= reliefRating(game, player);
}

export function takeOrder(scene: JhmlScene, side: Side, { action, player }: BullpenOrder): void {
  let warmUp = warmUpOf(scene, side, player);
  if (!warmUp) {
    warmUp = { player, state: 'down', times: 0, batters: 0, warmInTime: false, kept: false };
    scene.live.table.bullpen[side].push(warmUp);
  }
  if (action === 'warm') Object.assign(warmUp, { state: 'up', times: warmUp.times + 1, batters: 0, kept: false });
  else if (action === 'sit') warmUp.state = 'down';
  else if (warmUp.state === 'up') warmUp.kept = true;
  else keepUp(scene, warmUp);
}

/** L.21.10 spares a man who was not yet warm a second warm-up, so one who was warm and stays up is charged it. */
function keepUp({ game }: JhmlScene, warmUp: WarmUp): void {
  warmUp.state = 'up';
  if (game.setup.houseRules.keepingUpCounts) warmUp.times++;
}

/** After any play. Both sides' batters count (L.21.6). */
export function countBatter(scene: JhmlScene, turnEnded: boolean): void {
  for (const side of SIDES) {
    for (const warmUp of scene.live.table.bullpen[side]) {
      if (warmUp.state !== 'up') {
        warmUp.state = 'down';
        continue;
      }
      warmUp.warmInTime = isWarm(scene, warmUp);
      if (turnEnded) warmUp.batters++;
    }
  }
}

export function endHalf(umpire: JhmlUmpire, batted: Side): void {
  // L.21.6: the break is worth a batter.
  for (const warmUp of whoIsUp(umpire, batted)) warmUp.batters++;
  for (const warmUp of whoIsUp(umpire, opponent(batted))) {
    // L.21.10, then L.21.9.
    if (!warmUp.warmInTime) warmUp.batters = reliefRating(umpire.game, warmUp.player);
    else if (warmUp.kept) keepUp(umpire, warmUp);
    else {
      warmUp.state = 'just-down';
      umpire.note(`${umpire.game.nameOf(warmUp.player)} sits down in the bullpen, unless he is kept up (L.21.9).`);
    }
    warmUp.kept = false;
  }
}

export function leaveBullpen({ live }: JhmlScene, side: Side, players: readonly PlayerId[]): void {
  for (const warmUp of live.table.bullpen[side]) if (players.includes(warmUp.player)) warmUp.state = 'down';
}
