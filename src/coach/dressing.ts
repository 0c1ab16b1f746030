import type { Spot } from '../baseball/lineup.js';
import { endsTurn, outsOn } from '../baseball/play.js';
import type { PlayerId, Position } from '../baseball/positions.js';
import type { Side } from '../baseball/situation.js';
import type { SeededDice } from '../dice/seeded.js';
import { scout } from '../game/ballgame.js';
import type { Club, Player } from '../game/cards.js';
import type { GameEvent } from '../game/events.js';
import type { Ruleset } from '../game/ruleset.js';
import { usualOuts } from './computer/habits.js';
import { assignPositions, FILLING_ORDER } from './computer/lineup.js';

const RELIEVERS = 7;
const BENCH = 5;
const TURNS_IN_A_GAME = 4.2;
/** How often a reliever who is in uniform gets into the game. */
const CALLED_ON = 0.4;
/** A card with no playing time is used only when nobody else will do. */
const HARDLY_ANY = 0.01;

export interface Dressed {
  /** The club with only those who are in uniform today. */
  club: Club;
  starter: PlayerId;
  hitters: Spot[];
}

interface Account {
  player: Player;
  /** Plate appearances or outs: in his real season, in the games so far, and in a usual game. */
  real: number;
  used: number;
  usual: number;
  /** What he has been charged for a game whose result is not in yet. */
  booked: number;
}

/** One kind of work, shared out among those who really did it. */
class Rota {
  readonly #queue: Account[];
  readonly #accounts: Map<PlayerId, Account>;

  constructor(work: readonly Pick<Account, 'player' | 'real' | 'usual'>[], dice: SeededDice) {
    // Each begins part of the way to his next game, so that a short run is a fair sample too.
    this.#queue = work.map(({ player, real, usual }) => {
      return { player, real: Math.max(real, HARDLY_ANY), usual, used: usual * dice.fraction(), booked: 0 };
    });
    this.#accounts = new Map(this.#queue.map((account) => [account.player.id, account]));
  }

  /** Everyone, beginning with whoever has had the least of his real playing time. */
  due(): Player[] {
    for (const account of this.#queue) account.booked = 0;
    return this.#queue.sort((a, b) => a.used * b.real - b.used * a.real).map(({ player }) => player);
  }

  book({ id }: Player, share: number): void {
    const account = this.#accounts.get(id);
    if (!account) return;
    account.booked = account.usual * share;
    account.used += account.booked;
  }

  cancelBookings(): void {
    for (const account of this.#queue) {
      account.used -= account.booked;
      account.booked = 0;
    }
  }

  charge(id: PlayerId, amount: number): void {
    const account = this.#accounts.get(id);
    if (account) account.used += amount;
  }
}

/** How much each of a club's players has been used in a run of simulated games. */
export class Workload {
  readonly batting: Rota;
  readonly starting: Rota;
  readonly relieving: Rota;

  constructor(ruleset: Ruleset, { players }: Club, dice: SeededDice) {
    const hitters = players.filter((player) => scout(ruleset, player).batting);
    const pitching = (role: 'starts' | 'relieves'): Rota => {
      const work = players
        .filter((player) => scout(ruleset, player).pitching?.[role])
        .map((player) => {
          const { time } = player;
          const usual = usualOuts(time, role === 'starts');
          const { starts, relieves } = scout(ruleset, player).pitching ?? {};
          const real = starts && relieves ? usual * (role === 'starts' ? time.starts : time.reliefs) : time.outsPitched;
          return { player, real, usual };
        });
      return new Rota(work, dice);
    };
    this.batting = new Rota(
      hitters.map((player) => ({ player, real: player.time.plateAppearances, usual: TURNS_IN_A_GAME })),
      dice,
    );
    this.starting = pitching('starts');
    this.relieving = pitching('relieves');
  }

  /** Puts what the club's players did in its latest game in place of the guess that was made when they dressed. */
  enter(events: readonly GameEvent[], side: Side, starter: PlayerId): void {
    for (const rota of [this.batting, this.starting, this.relieving]) rota.cancelBookings();
    for (const event of events) {
      if (event.type !== 'play') continue;
      const { play, batter, pitcher, before } = event;
      if (before.batting !== side) (pitcher === starter ? this.starting : this.relieving).charge(pitcher, outsOn(play));
      else if (endsTurn(play.kind)) this.batting.charge(batter, 1);
    }
  }
}

/** One of his positions, each as often as he played it. */
function drawPosition({ time }: Player, dice: SeededDice): Position | undefined {
  let games = 0;
  for (const position of FILLING_ORDER) games += time.at[position] ?? 0;
  let mark = dice.fraction() * games;
  return FILLING_ORDER.find((position) => {
    mark -= time.at[position] ?? 0;
    return mark < 0;
  });
}

/** Those most due take their own positions, and the gaps go to the next who can play there. */
function takeField(ruleset: Ruleset, due: readonly Player[], dh: boolean, dice: SeededDice): Map<Player, Position> {
  const plays = (player: Player, position: Position): boolean =>
    position === 'DH' || scout(ruleset, player).fielding[position] !== undefined;
  const open: Position[] = FILLING_ORDER.filter((position) => dh || position !== 'DH');
  const taken = new Map<Player, Position>();
  for (const player of due.slice(0, open.length)) {
    const position = drawPosition(player, dice);
    if (!position || !open.includes(position) || !plays(player, position)) continue;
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
  const starter = starting.due()[0] ?? (club.players[0] as Player);
  const due = batting.due().filter((player) => player !== starter);
  const taken = takeField(ruleset, due, dh, dice);
  const players = [starter, ...taken.keys()];
  const isFree = (player: Player): boolean => !players.includes(player);
  const hitters = [...taken].map(([{ id }, position]): Spot => ({ player: id, position }));
  for (const position of FILLING_ORDER) {
    if ((position === 'DH' && !dh) || hitters.some((spot) => spot.position === position)) continue;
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
