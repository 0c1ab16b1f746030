import { slotOf } from '../../baseball/lineup.js';
import type { PlayerId } from '../../baseball/positions.js';
import { isRefusal, type Refusal, refuse } from '../../baseball/refusal.js';
import type { Side, Situation } from '../../baseball/situation.js';
import type { Ballgame } from '../../game/ballgame.js';
import { depthApplies, refuseBullpen } from '../../game/calls.js';
import { checkChange, isUpOrOn, newPitcherIn, planChange } from '../../game/changes.js';
import type { Decision } from '../../game/decisions.js';
import { checkLineup } from '../../game/opening.js';
import type { Prompt } from '../../game/prompts.js';
import type { Scene } from '../../game/scene.js';
import type { GameState } from '../../game/state.js';
import { answers } from '../../game/step.js';

const MOST_WAITING = 8;

/** The bullpen's word on the pitcher whom a decision would bring in, if he is up. */
function warmth(scene: Scene, side: Side, decision: Decision): string | undefined {
  const moves = decision.type === 'realign' ? decision.moves : [];
  const reliever = moves.find(({ position }) => position === 'P')?.player;
  return scene.game.ruleset.bullpen?.report(scene, side).find(({ player }) => player === reliever)?.state;
}

/** Whether this prompt is the moment that a decision has been waiting for. */
export function isItsMoment(game: Ballgame, state: GameState, prompt: Prompt, decision: Decision): boolean {
  const { live } = state;
  const { side } = prompt;
  if (!answers(state, prompt, decision)) return false;
  if (!live || (decision.type !== 'pinch' && decision.type !== 'realign')) return true;
  if (
    decision.type === 'pinch' &&
    slotOf(live.lineups[side], decision.replaces) >= 0 &&
    !isUpOrOn(live, side, decision.replaces)
  )
    return false;
  if (prompt.ask === 'replacement') return !isRefusal(checkChange({ game, live }, side, decision));
  return warmth({ game, live }, side, decision) !== 'warming';
}

/** Refuses a command that cannot wait, or that would plainly be refused when its moment came. */
export function refuseToWait(game: Ballgame, state: GameState, side: Side, decision: Decision): Refusal | null {
  const { live } = state;
  if (!live) {
    const lineup = checkLineup(
      game,
      side,
      state.starters[side] as PlayerId,
      decision.type === 'lineup' ? decision.order : [],
    );
    return isRefusal(lineup) ? lineup : null;
  }
  const scene = { game, live };
  switch (decision.type) {
    case 'pitch':
      return game.ruleset.refuseDefense(scene, decision.call);
    case 'intentional-walk':
      return live.situation.batting === side
        ? refuse('Your side is batting. Call for a walk once you are in the field.')
        : null;
    case 'bullpen':
      return refuseBullpen(scene, side, decision);
    case 'pinch':
    case 'realign': {
      const change = planChange(scene, side, decision);
      if (isRefusal(change)) return change;
      const bringsPitcher = newPitcherIn(live, side, change) !== null;
      return bringsPitcher && !warmth(scene, side, decision)
        ? game.ruleset.refuseChange(scene, side, change, null)
        : null;
    }
    default:
      throw new Error(`A ${decision.type} decision cannot wait.`);
  }
}

export function canWait(state: GameState, side: Side, { type }: Decision): boolean {
  if (!state.live) return type === 'lineup' && state.starters[side] !== null && state.cards[side] === null;
  return (
    type === 'pitch' || type === 'intentional-walk' || type === 'pinch' || type === 'realign' || type === 'bullpen'
  );
}

/** Adds a command to those that wait. A new call or lineup replaces the old, and a call goes last, after any changes. */
export function enqueue(queue: readonly Decision[], decision: Decision): Decision[] | Refusal {
  const single = decision.type === 'pitch' || decision.type === 'lineup';
  const kept = queue.filter((other) =>
    single ? other.type !== decision.type : JSON.stringify(other) !== JSON.stringify(decision),
  );
  if (kept.length >= MOST_WAITING)
    return refuse(`You already have ${MOST_WAITING} moves waiting. Cancel them from /game status first.`);
  const rank = ({ type }: Decision): number => (type === 'pitch' ? 2 : Number(type === 'intentional-walk'));
  return [...kept, decision].sort((a, b) => rank(a) - rank(b));
}

/** A call in the field, as against a change. */
export function isCall({ type }: Decision): boolean {
  return type === 'pitch' || type === 'intentional-walk';
}

/** A call lapses with its half-inning, and a pinch runner once his man is off the bases: he must not bat for him later. */
export function stillWaiting(queue: Decision[], side: Side, before: Situation, after: Situation): Decision[] {
  const isOffTheField = before.batting !== side && after.batting === side;
  return queue.filter((decision) => {
    if (decision.type !== 'pinch') return !(isOffTheField && isCall(decision));
    return !before.bases.includes(decision.replaces) || after.bases.includes(decision.replaces);
  });
}

/** A call in the field without the part that has stopped applying, such as the infield in once third is empty. */
export function stillApplying(scene: Scene, decision: Decision): Decision {
  if (decision.type !== 'pitch' || depthApplies(scene, decision.call)) return decision;
  return { type: 'pitch', call: { ...decision.call, depth: 'back' } };
}
