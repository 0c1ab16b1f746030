import { spotOf } from '../../baseball/lineup.js';
import type { Side } from '../../baseball/situation.js';
import type { Ballgame } from '../../game/ballgame.js';
import { type Decision, STRAIGHT_UP } from '../../game/decisions.js';
import { eligibleStarters } from '../../game/opening.js';
import type { Prompt } from '../../game/prompts.js';
import { benchOf, type Scene } from '../../game/scene.js';
import type { GameState } from '../../game/state.js';
import { replacementsFor } from '../../game/vacancies.js';
import { computerDecision } from '../computer/index.js';
import { orderedDefender, orderedPinch, orderedReplacement } from '../orders/changes.js';
import { defaultOrders } from '../orders/defaults.js';
import { type Order, type Ordered, subjectOf } from '../orders/order.js';
import { orderedLineup, orderedStarter } from '../orders/pregame.js';
import { hookFor, orderedPitcher, orderedStaff, WARMING } from '../orders/staff.js';
import { orderedChoice, orderedDefense, orderedOffense, orderedWalk } from '../orders/tactics.js';
import { stillApplying } from './queue.js';
import { type Decider, halfOf, type Instructions, type Seat, type Summons } from './seat.js';
import {
  type Alarm,
  bigMoment,
  changeToAnswer,
  HIGH_LEVERAGE,
  HUGE_MOMENT,
  troubleOnTheMound,
  wakeOrders,
} from './waking.js';

export interface Turn {
  game: Ballgame;
  state: GameState;
  prompt: Prompt;
  seat: Seat;
  instructions: Instructions;
  atTable: boolean;
}

/** Either an answer, or a summons for the manager and the alarms that it silences. */
export type Verdict = { decision: Decision; by: Decider } | { summons: Summons; told: string[] };

const HIS_TURN: Verdict = { summons: { reason: 'turn' }, told: [] };
const SWING_AWAY: Decision = { type: 'swing', call: { play: 'swing' } };

/** Asks whoever is at the table, wakes the other only for what matters to him, and lets his orders answer the rest. */
export function whoAnswers(turn: Turn): Verdict {
  const { prompt, seat, instructions, atTable } = turn;
  const forced = onlyAnswer(turn);
  if (forced) return { decision: forced, by: 'forced' };
  if (instructions.pace === 'autopilot') return unattended(turn);
  const coasting = turn.state.live !== null && seat.coasting === halfOf(turn.state.live.situation);
  if (instructions.pace === 'every-batter' && !coasting) return HIS_TURN;
  const orders = [...instructions.orders, ...defaultOrders(instructions.pace, instructions.orders)];
  if (prompt.ask === 'pitch' || prompt.ask === 'swing') return onTheCall(turn, orders, coasting);

  const wantsChoice = prompt.ask === 'choice' && instructions.pace === 'innings' && !coasting && isHisToMake(turn);
  const ordered = followOrders(turn, orders);
  if (ordered && 'failed' in ordered) return { summons: { reason: 'private', why: ordered.failed }, told: [] };
  return ordered && !atTable && !wantsChoice ? { decision: ordered.decision, by: 'orders' } : HIS_TURN;
}

/** With nobody to ask, his own orders go first and the computer does the rest. */
export function unattended(turn: Turn): { decision: Decision; by: Decider } {
  const ordered = turn.instructions.orders.length > 0 ? followOrders(turn, turn.instructions.orders) : null;
  if (ordered && 'decision' in ordered) return { decision: ordered.decision, by: 'orders' };
  return { decision: computerDecision(turn.game, turn.state, turn.prompt), by: 'computer' };
}

function onlyAnswer({ game, state, prompt }: Turn): Decision | null {
  if (prompt.ask === 'starter') {
    const [only, other] = eligibleStarters(game, prompt.side);
    return only && !other ? { type: 'starter', player: only.id } : null;
  }
  if (prompt.ask !== 'replacement' || !state.live) return null;
  const scene = { game, live: state.live };
  // With more on the bench, there are always other ways to shuffle the side.
  const [only, other] = benchOf(scene, prompt.side).length <= 1 ? replacementsFor(scene, prompt.vacancy) : [];
  return only && !other ? only : null;
}

/** On innings he runs his own bases, and decides the rare plays on which the defense gives up one man for another. */
function isHisToMake({ state, prompt, instructions }: Turn): boolean {
  if (prompt.ask !== 'choice') return false;
  const ordered = instructions.orders.some(({ kind }) => kind === 'throw');
  return prompt.side === state.live?.situation.batting || (typeof prompt.question.sofar === 'string' && !ordered);
}

/** What some orders make of a prompt; null where none covers it. */
export function followOrders({ game, state, prompt, instructions }: Turn, orders: readonly Order[]): Ordered | null {
  const { side } = prompt;
  if (!state.live) {
    return prompt.ask === 'starter'
      ? orderedStarter(game, side, orders, instructions.lastStarter)
      : orderedLineup(game, state, side, orders);
  }
  const scene = { game, live: state.live };
  if (prompt.ask === 'choice') return orderedChoice(scene, prompt.question, orders);
  if (prompt.ask === 'replacement') {
    const onTheMound =
      side !== scene.live.situation.batting &&
      spotOf(scene.live.lineups[side], prompt.vacancy.player)?.position === 'P';
    return (
      (onTheMound ? orderedPitcher(scene, side, orders) : null) ?? orderedReplacement(scene, prompt.vacancy, orders)
    );
  }
  const all = callOrders(scene, side, orders);
  return all.find((each) => 'decision' in each) ?? all[0] ?? null;
}

/** Everything that orders would do before the next pitch, the pitching staff first. */
function callOrders(scene: Scene, side: Side, orders: readonly Order[]): Ordered[] {
  const staff = orderedStaff(scene, side, orders);
  const rest =
    side === scene.live.situation.batting
      ? [orderedPinch(scene, side, orders), orderedOffense(scene, side, orders)]
      : [orderedDefender(scene, side, orders), orderedWalk(scene, side, orders), orderedDefense(scene, side, orders)];
  return [staff === WARMING ? null : staff, ...rest].filter((each) => each !== null);
}

function onTheCall(turn: Turn, orders: readonly Order[], coasting: boolean): Verdict {
  const { game, state, prompt, seat, instructions, atTable } = turn;
  const { side } = prompt;
  const scene = { game, live: state.live as NonNullable<GameState['live']> };
  const batting = prompt.ask === 'swing';
  const standing = seat.standing?.half === halfOf(scene.live.situation) ? seat.standing : null;
  const present = batting ? atTable || (instructions.pace === 'innings' && !coasting) : atTable && !standing;

  const all = callOrders(scene, side, orders);
  const ordered = all.find((each) => 'decision' in each);
  const isOwn = ordered !== undefined && instructions.orders.includes(ordered.order);
  const isStaff = ordered?.decision.type === 'realign' || ordered?.decision.type === 'bullpen';
  // What he has told his staff to do needs no second word from him.
  if (ordered && isOwn && isStaff) return { decision: ordered.decision, by: 'orders' };

  const covered = (hookFor(scene, side, orders)?.at ?? 'never') !== 'never';
  // On innings he will soon be at the table anyway, so it takes more to wake him in the field.
  const least = instructions.pace === 'innings' && !atTable ? HUGE_MOMENT : HIGH_LEVERAGE;
  const alarms = [
    ...all.flatMap((each): Alarm[] =>
      'failed' in each
        ? [{ key: `order:${subjectOf(each.order)}:${each.failed}`, reason: 'private', why: each.failed }]
        : [],
    ),
    ...wakeOrders(scene, side, seat, orders),
    batting || covered ? null : troubleOnTheMound(scene, side),
    changeToAnswer(scene, side, seat),
    present || isOwn ? null : bigMoment(scene, seat, least, atTable, () => computerDecision(game, state, prompt)),
  ].filter((alarm): alarm is Alarm => alarm !== null && !seat.told.includes(alarm.key));
  const [first] = alarms;
  if (first) return { summons: { reason: first.reason, why: first.why }, told: alarms.map(({ key }) => key) };
  if (present) return HIS_TURN;

  if (batting) return { decision: ordered?.decision ?? SWING_AWAY, by: 'orders' };
  const own = standing && stillApplying(scene, { type: 'pitch', call: standing.call });
  const insists =
    own?.type === 'pitch' && (standing?.overrules || own.call.depth !== 'back' || own.call.holds !== undefined);
  if (ordered && !(ordered.decision.type === 'pitch' && insists)) return { decision: ordered.decision, by: 'orders' };
  return own ? { decision: own, by: 'standing' } : { decision: { type: 'pitch', call: STRAIGHT_UP }, by: 'orders' };
}
