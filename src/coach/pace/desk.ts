import { isRefusal, type Refusal, refuse } from '../../baseball/refusal.js';
import { bothSides, SIDES, type Side, type Sides } from '../../baseball/situation.js';
import type { Dice } from '../../dice/dice.js';
import type { Ballgame } from '../../game/ballgame.js';
import type { Decision } from '../../game/decisions.js';
import type { GameEvent } from '../../game/events.js';
import { type Prompt, promptFor } from '../../game/prompts.js';
import type { GameState } from '../../game/state.js';
import { stepInPlace } from '../../game/step.js';
import { orderedDefense } from '../orders/tactics.js';
import { unattended } from './autopilot.js';
import { type Decided, remember } from './memory.js';
import { canWait, enqueue, isCall, isItsMoment, refuseToWait, stillApplying, stillWaiting } from './queue.js';
import { type Decider, halfOf, type Instructions, type Seat, type Seating, type Turn } from './seat.js';
import { changeToAnswer } from './waking.js';
import { whoAnswers } from './who-answers.js';

/** No game needs this many decisions in a row, so passing it is a fault that must not hang the bot. */
const MOST_IN_A_ROW = 10_000;

/** Puts a game's prompts to whoever should answer them. It changes the state and the seating that it is given. */
export class Desk {
  /** The prompts that their managers already know of. */
  #put: Sides<Seat['asked']>;

  constructor(
    readonly game: Ballgame,
    readonly state: GameState,
    readonly seating: Seating,
    private readonly instructions: Sides<Instructions>,
    private readonly dice: Dice,
    private readonly onDecided: (decided: Decided) => void,
  ) {
    this.#put = bothSides((side) => seating.seats[side].asked);
  }

  /** Makes a manager's move if this is its moment, or else keeps it until then. Null means that it cannot wait. */
  command(side: Side, decision: Decision): 'made' | 'waiting' | Refusal | null {
    const { game, state, seating } = this;
    const seat = seating.seats[side];
    const prompt = promptFor(state, side);
    const isNow = decision.type === 'concede' || (prompt !== null && isItsMoment(game, state, prompt, decision));
    if (isNow) {
      const refusal = this.#decide(side, decision, 'manager');
      if (refusal) return refusal;
      seating.lastActor = side;
      seat.coasting = null;
      // His word now replaces any call that he left waiting.
      if (isCall(decision)) seat.queue = seat.queue.filter((waiting) => !isCall(waiting));
      return 'made';
    }
    if (!canWait(state, side, decision)) return null;
    // At a vacancy, a change that is not allowed is far likelier a slip than a plan for later.
    if (prompt?.ask === 'replacement' && (decision.type === 'realign' || decision.type === 'pinch')) {
      return this.#decide(side, decision, 'manager') ?? 'made';
    }
    const queue = refuseToWait(game, state, side, decision) ?? enqueue(seat.queue, decision);
    if (isRefusal(queue)) return queue;
    seat.queue = queue;
    return 'waiting';
  }

  /** Lets his orders answer until something needs him. */
  playOn(side: Side): Refusal | null {
    const { live } = this.state;
    const prompt = promptFor(this.state, side);
    if (!live || (prompt?.ask !== 'pitch' && prompt?.ask !== 'swing'))
      return refuse('This one needs your own answer. Use the buttons on the prompt.');
    const seat = this.seating.seats[side];
    seat.coasting = halfOf(live.situation);
    seat.asked = null;
    this.seating.lastActor = side;
    // He has seen this moment, so nothing in it should call him back.
    const verdict = whoAnswers(this.#turn(prompt));
    if ('told' in verdict) seat.told.push(...verdict.told);
    return null;
  }

  /** Puts a side's open prompt to its manager whatever his pace, as after an undo. */
  askAgain(side: Side): void {
    const prompt = promptFor(this.state, side);
    this.seating.seats[side].asked = prompt && { number: prompt.number, reason: 'turn' };
  }

  /** Makes the one decision that a late manager owes, with any changes that lead up to it. */
  answerLate(side: Side): void {
    this.seating.lastActor = null;
    for (let prompt = promptFor(this.state, side); prompt; prompt = promptFor(this.state, side)) {
      const { decision } = unattended(this.#turn(prompt));
      this.#mustDecide(side, decision, 'deadline');
      if (prompt.ask === 'replacement' || !['bullpen', 'realign', 'pinch'].includes(decision.type)) break;
    }
  }

  /** Plays on until every open prompt waits for a manager, and returns those that have newly been put to one. */
  run(): Prompt[] {
    const { seats } = this.seating;
    for (let count = 0; this.#advance('away') || this.#advance('home'); count++) {
      if (count > MOST_IN_A_ROW) throw new Error('The game is going round in circles.');
    }
    const newly = SIDES.filter((side) => seats[side].asked && seats[side].asked !== this.#put[side]);
    this.#put = bothSides((side) => seats[side].asked);
    return newly.flatMap((side) => promptFor(this.state, side) ?? []);
  }

  /** Returns whether a decision was made. */
  #advance(side: Side): boolean {
    const { game, state } = this;
    const seat = this.seating.seats[side];
    const prompt = promptFor(state, side);
    if (!prompt || seat.asked?.number === prompt.number) return false;
    const waiting = seat.queue.find((decision) => isItsMoment(game, state, prompt, decision));
    if (waiting && !(isCall(waiting) && this.#hasChangeToAnswer(side))) {
      seat.queue = seat.queue.filter((decision) => decision !== waiting);
      const refusal = this.#decide(
        side,
        state.live ? stillApplying({ game, live: state.live }, waiting) : waiting,
        'manager',
      );
      if (!refusal || this.instructions[side].pace === 'autopilot') return true;
      seat.asked = {
        number: prompt.number,
        reason: 'private',
        why: `The move you had waiting could not be made. ${refusal.refused}`,
      };
      return false;
    }
    const verdict = whoAnswers(this.#turn(prompt));
    if ('decision' in verdict) {
      this.#mustDecide(side, verdict.decision, verdict.by);
      return true;
    }
    seat.asked = { number: prompt.number, ...verdict.summons };
    seat.told.push(...verdict.told);
    seat.coasting = null;
    return false;
  }

  /** A call left waiting was made for the men who were in the game then. */
  #hasChangeToAnswer(side: Side): boolean {
    const { live } = this.state;
    const seat = this.seating.seats[side];
    const alarm = live && changeToAnswer({ game: this.game, live }, side, seat);
    return Boolean(alarm && !seat.told.includes(alarm.key) && this.instructions[side].pace !== 'autopilot');
  }

  #turn(prompt: Prompt): Turn {
    const { game, state, seating } = this;
    const seat = seating.seats[prompt.side];
    const atTable = seating.lastActor === prompt.side && seat.coasting === null;
    return { game, state, prompt, seat, instructions: this.instructions[prompt.side], atTable };
  }

  #mustDecide(side: Side, decision: Decision, by: Decider): void {
    const refusal = this.#decide(side, decision, by);
    if (!refusal) return;
    // This reaches the log, and before play the reason would name a sealed choice.
    throw new Error(`A ${decision.type} by ${by} was refused${this.state.live ? `: ${refusal.refused}` : '.'}`);
  }

  #decide(side: Side, decision: Decision, by: Decider): Refusal | null {
    const { game, state } = this;
    const { seats } = this.seating;
    const before = state.live?.situation;
    const events: GameEvent[] = [];
    const refusal = stepInPlace(game, state, side, decision, this.dice, events);
    if (refusal) return refusal;
    const decided = { side, by, decision, events };
    const { live } = state;
    seats[side].asked = null;
    if (live && before) {
      const isOwnCall = decision.type === 'pitch' && by === 'manager';
      const ordered = isOwnCall ? orderedDefense({ game, live }, side, this.instructions[side].orders) : null;
      remember(this.seating, decided, halfOf(before), ordered !== null);
      for (const each of SIDES) seats[each].queue = stillWaiting(seats[each].queue, each, before, live.situation);
    }
    if (state.result) for (const each of SIDES) Object.assign(seats[each], { asked: null, queue: [] });
    this.onDecided(decided);
    return null;
  }
}
