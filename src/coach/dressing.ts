import type { Spot } from '../baseball/lineup.js';
import type { PlayerId } from '../baseball/positions.js';
import type { SeededDice } from '../dice/seeded.js';
import { scout } from '../game/ballgame.js';
import type { Club, Player } from '../game/cards.js';
import type { Ruleset } from '../game/ruleset.js';
import { FILLING_ORDER } from './computer/lineup.js';

const RELIEVERS = 7;
const BENCH = 5;

export interface Dressed {
  /** The club with only those who are in uniform today. */
  club: Club;
  starter: PlayerId;
  hitters: Spot[];
}

/** Picks a club's players for one simulated game, each as often as his real playing time warrants. */
export function dress(ruleset: Ruleset, club: Club, dh: boolean, dice: SeededDice): Dressed {
  const left = [...club.players];
  const players: Player[] = [];
  const draw = (weight: (player: Player) => number): Player | undefined => {
    const weights = left.map(weight);
    let mark = dice.fraction() * weights.reduce((sum, each) => sum + each, 0);
    const index = weights.findIndex((each) => {
      mark -= each;
      return each > 0 && mark < 0;
    });
    const drawn = index < 0 ? undefined : left.splice(index, 1)[0];
    if (drawn) players.push(drawn);
    return drawn;
  };
  const batting = (player: Player): number =>
    scout(ruleset, player).batting ? player.time.plateAppearances + 0.01 : 0;
  const starter =
    draw((player) => (scout(ruleset, player).pitching?.starts ? player.time.starts + 0.01 : 0)) ?? draw(() => 1);
  const hitters: Spot[] = [];
  for (const position of FILLING_ORDER) {
    if (position === 'DH' && !dh) continue;
    const regular = (player: Player): number =>
      (batting(player) * (player.time.at[position] ?? 0)) / Math.max(1, player.time.games);
    const hitter = draw(regular) ?? draw(batting) ?? draw(() => 1);
    if (hitter) hitters.push({ player: hitter.id, position });
  }
  for (let count = 0; count < RELIEVERS; count++)
    draw((player) => (scout(ruleset, player).pitching?.relieves ? player.time.reliefs + 0.01 : 0));
  for (let count = 0; count < BENCH; count++) draw(batting);
  return { club: { ...club, players }, starter: (starter as Player).id, hitters };
}
