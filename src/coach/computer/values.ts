import type { PlayerId } from '../../baseball/positions.js';
import type { Ballgame } from '../../game/ballgame.js';
import type { Hand } from '../../game/cards.js';

const PITCHER_AT_BAT = 0.16;

/** His weighted on-base average against an arm. */
export function batValue(game: Ballgame, player: PlayerId, arm: Hand): number {
  return game.scouting(player).batting?.[arm] ?? PITCHER_AT_BAT;
}
