import { BATTERS, type Spot } from '../baseball/lineup.js';
import type { PlayerId, Position } from '../baseball/positions.js';
import type { SeededDice } from '../dice/seeded.js';
import { scout } from '../game/ballgame.js';
import type { Club, Player } from '../game/cards.js';
import type { Ruleset } from '../game/ruleset.js';
import { assignPositions, FILLING_ORDER } from './computer/lineup.js';
import { Workload } from './computer/workload.js';

const RELIEVERS = 7;
const BENCH = 5;
/** How often a reliever who is in uniform gets into the game. */
const CALLED_ON = 0.4;

export interface Dressed {
  /** The club with only those who are in uniform today. */
  club: Club;
  starter: PlayerId;
  hitters: Spot[];
}

interface Range {
  /** Where his card lets him play. */
  rated: readonly Position[];
  /** One entry for each game that he really played there. */
  played: readonly Position[];
}

const ranges = new WeakMap<Player, Range>();

function rangeOf(ruleset: Ruleset, player: Player): Range {
  let range = ranges.get(player);
  if (!range) {
    const rated = FILLING_ORDER.filter((position) => position === 'DH' || position in scout(ruleset, player).fielding);
    range = {
      rated,
      played: rated.flatMap((position) => Array<Position>(player.time.at[position] ?? 0).fill(position)),
    };
    ranges.set(player, range);
  }
  return range;
}

/** Those most due take their own positions, and the gaps go to the next who can play there. */
function takeField(ruleset: Ruleset, due: readonly Player[], dh: boolean, dice: SeededDice): Map<Player, Position> {
  const plays = (player: Player, position: Position): boolean => rangeOf(ruleset, player).rated.includes(position);
  const open: Position[] = FILLING_ORDER.filter((position) => dh || position !== 'DH');
  const taken = new Map<Player, Position>();
  for (const player of due.slice(0, open.length)) {
    const { played } = rangeOf(ruleset, player);
    const position = played[dice.pick('position', played.length)];
    if (!position || !open.includes(position)) continue;
    taken.set(player, position);
    open.splice(open.indexOf(position), 1);
  }
  return assignPositions(open, (position) => due.filter((player) => plays(player, position)), taken);
}

/** Picks a club's players for one simulated game, each as often as his real playing time warrants. */
export function dress(
  ruleset: Ruleset,
  club: Club,
  dh: boolean,
  dice: SeededDice,
  workload = new Workload(ruleset, club, dice),
): Dressed {
  const { batting, starting, relieving } = workload;
  const withDh = dh && club.players.length > BATTERS;
  const starter = starting.due()[0] ?? (club.players[0] as Player);
  const due = batting.due().filter((player) => player !== starter);
  const taken = takeField(ruleset, due, withDh, dice);
  const players = [starter, ...taken.keys()];
  const isFree = (player: Player): boolean => !players.includes(player);
  const hitters = [...taken].map(([{ id }, position]): Spot => ({ player: id, position }));
  for (const position of FILLING_ORDER) {
    if ((position === 'DH' && !withDh) || hitters.some((spot) => spot.position === position)) continue;
    const standIn = due.find(isFree) ?? club.players.find(isFree);
    if (!standIn) break;
    players.push(standIn);
    hitters.push({ player: standIn.id, position });
  }
  starting.book(starter, 1);
  for (const hitter of players.slice(1)) batting.book(hitter, 1);
  players.push(...due.filter(isFree).slice(0, BENCH));
  const pen = relieving.due().filter(isFree).slice(0, RELIEVERS);
  for (const reliever of pen) relieving.book(reliever, CALLED_ON);
  return { club: { ...club, players: [...players, ...pen] }, starter: starter.id, hitters };
}
