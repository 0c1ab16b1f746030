import { endsTurn, outsOn } from '../../baseball/play.js';
import type { PlayerId } from '../../baseball/positions.js';
import { ofSide, opponent, type Sides } from '../../baseball/situation.js';
import type { SeededDice } from '../../dice/seeded.js';
import { scout } from '../../game/ballgame.js';
import type { Club, Player } from '../../game/cards.js';
import type { GameEvent } from '../../game/events.js';
import type { Ruleset } from '../../game/ruleset.js';
import { usualOuts } from './habits.js';
import { ranked } from './ranking.js';

const TURNS_IN_A_GAME = 4.2;
/** A card with no playing time is used only when nobody else will do. */
const HARDLY_ANY = 0.01;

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
  #queue: Account[];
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
    this.#queue = ranked(this.#queue, ({ used, real }) => -used / real);
    return this.#queue.map(({ player }) => player);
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
}

/** Puts what the players did in their clubs' latest game in place of the guess that was made when they dressed. */
export function enterGame(events: readonly GameEvent[], workloads: Sides<Workload>, starters: Sides<PlayerId>): void {
  for (const { batting, starting, relieving } of [workloads.away, workloads.home]) {
    for (const rota of [batting, starting, relieving]) rota.cancelBookings();
  }
  for (const event of events) {
    if (event.type !== 'play') continue;
    const { play, batter, pitcher, before } = event;
    if (endsTurn(play.kind)) ofSide(workloads, before.batting).batting.charge(batter, 1);
    const outs = outsOn(play);
    if (outs === 0) continue;
    const { starting, relieving } = ofSide(workloads, opponent(before.batting));
    (pitcher === starters.away || pitcher === starters.home ? starting : relieving).charge(pitcher, outs);
  }
}
