import type { Spot } from '../../baseball/lineup.js';
import type { PlayerId, Position } from '../../baseball/positions.js';
import type { Side } from '../../baseball/situation.js';
import type { Ballgame } from '../../game/ballgame.js';
import type { Hand, Player } from '../../game/cards.js';
import { eligibleStarters } from '../../game/opening.js';
import { batValue } from './values.js';

/** The hardest to fill come first. */
export const FILLING_ORDER = ['C', 'SS', '2B', 'CF', '3B', 'RF', 'LF', '1B', 'DH'] as const;

/** Those who may start, regulars first and the best of them at the top. */
export function rankStarters(game: Ballgame, side: Side): Player[] {
  const merit = ({ id, time }: Player): number =>
    Math.min(time.starts, 25) / 250 - (game.scouting(id).pitching?.allowed ?? 1);
  return eligibleStarters(game, side).sort((a, b) => merit(b) - merit(a));
}

/** The usual lineup against a starter of one arm. */
export function suggestLineup(game: Ballgame, side: Side, starter: PlayerId, arm: Hand): Spot[] {
  const left = new Set(game.roster(side).filter(({ id }) => id !== starter && !game.condition(id).unavailable));
  const merit = ({ id, time }: Player, position: Position): number => {
    const { fielding, batting } = game.scouting(id);
    const rated = position === 'DH' ? batting !== null : position in fielding;
    return (
      Number(rated) +
      batValue(game, id, arm) +
      Math.min(time.at[position] ?? 0, 100) / 700 +
      Math.min(time.games, 100) / 2000
    );
  };
  const spots: Spot[] = [];
  for (const position of FILLING_ORDER) {
    if (position === 'DH' && !game.setup.dh) continue;
    const [best] = [...left].sort((a, b) => merit(b, position) - merit(a, position));
    if (!best) continue;
    left.delete(best);
    spots.push({ player: best.id, position });
  }
  return battingOrder(game, spots, starter, arm);
}

/** Speed and a good bat at the top, the best hitters in the middle, and the pitcher last if there is no DH. */
export function battingOrder(game: Ballgame, hitters: readonly Spot[], starter: PlayerId, arm: Hand): Spot[] {
  const left = hitters.toSorted((a, b) => batValue(game, b.player, arm) - batValue(game, a.player, arm));
  const heart = left.splice(0, 2);
  const tableSetter = ({ player }: Spot): number => batValue(game, player, arm) + game.scouting(player).speed / 12;
  const top = left.toSorted((a, b) => tableSetter(b) - tableSetter(a)).slice(0, 2);
  const order = [...top, ...heart, ...left.filter((spot) => !top.includes(spot))];
  return order.some((spot) => spot.position === 'DH') ? order : [...order, { player: starter, position: 'P' }];
}
