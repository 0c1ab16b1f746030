import { outsOn, type Play } from '../../baseball/play.js';
import type { Situation } from '../../baseball/situation.js';
import type { Choice, Dash, Question } from '../../game/decisions.js';
import type { Scene } from '../../game/scene.js';
import { worthAfter } from '../expectancy/index.js';

/** What full daring adds to a runner's chance, in his manager's eyes. */
const NERVE = 0.15;
const NOWHERE = 0;
const HOME = 4;

/** Where a play leaves the batter and each runner, by the base that he began on, and the outs that it makes. */
interface Field {
  at: readonly number[];
  outs: number;
}

function fieldBefore({ bases }: Situation): number[] {
  return [NOWHERE, bases[0] ? 1 : NOWHERE, bases[1] ? 2 : NOWHERE, bases[2] ? 3 : NOWHERE];
}

function fieldAfter(situation: Situation, play: Play): Field {
  const at = fieldBefore(situation);
  for (const { from, to, out } of play.advances) at[from] = out ? NOWHERE : to;
  return { at, outs: outsOn(play) };
}

/** A ground ball that is still in the infielder's hand: the batter reaches first, or is thrown out. */
function grounder(situation: Situation, batterSafe: boolean): Field {
  const at = fieldBefore(situation);
  if (at[1] && (batterSafe || !at[2])) {
    at[1] = 2;
    if (at[2]) at[2] = 3;
  }
  at[0] = batterSafe ? 1 : NOWHERE;
  return { at, outs: batterSafe ? 0 : 1 };
}

/** The worth to the batting side if all of these runners make it, but for the one who is `caught`. */
function worthOf(situation: Situation, field: Field, dashes: readonly Dash[], caught?: Dash): number {
  const at = [...field.at];
  for (const { from, to } of dashes) at[from] = to;
  if (caught) at[caught.from] = NOWHERE;
  const outs = field.outs + (caught ? 1 : 0);
  const retired = situation.outs + outs >= 3;
  let men = 0;
  let runs = 0;
  for (const [from, base] of at.entries()) {
    // After the third out, only the men ahead of a tagged runner can have scored.
    if (base === HOME) runs += !retired || (caught && from > caught.from) ? 1 : 0;
    else if (base !== NOWHERE) men |= 1 << (base - 1);
  }
  return worthAfter(situation, outs, men, runs);
}

function worthOfThrow(situation: Situation, field: Field, dashes: readonly Dash[], target: Dash, nerve = 0): number {
  const safe = target.safe >= 1 ? 1 : Math.max(0, Math.min(1, target.safe + nerve));
  return safe * worthOf(situation, field, dashes) + (1 - safe) * worthOf(situation, field, dashes, target);
}

/** Sending runners is worth only what the defense's best answer leaves. */
function worthOfSend(situation: Situation, sofar: Question['sofar'], dashes: readonly Dash[], nerve: number): number {
  const unsettled = typeof sofar === 'string';
  const field = unsettled ? grounder(situation, true) : fieldAfter(situation, sofar);
  const answers = dashes.map((target) => worthOfThrow(situation, field, dashes, target, nerve));
  if (unsettled) answers.push(worthOf(situation, grounder(situation, false), dashes));
  return Math.min(...answers);
}

function worthToOffense(situation: Situation, { sofar, choices }: Question, choice: Choice, nerve: number): number {
  if (choice.move === 'send') return worthOfSend(situation, sofar, choice.dashes, nerve);
  const offers = (move: Choice['move']): boolean => choices.some((each) => each.move === move);
  const going = choices.flatMap((each) => (each.move === 'throw' ? [each.dash] : []));
  if (typeof sofar === 'string') {
    if (choice.move !== 'throw') return worthOf(situation, grounder(situation, false), going);
    const field = offers('take-the-out') ? grounder(situation, true) : { at: fieldBefore(situation), outs: 0 };
    return worthOfThrow(situation, field, going, choice.dash);
  }
  const field = fieldAfter(situation, sofar);
  if (choice.move === 'take-the-out') return worthOf(situation, grounder(situation, false), going);
  if (choice.move !== 'throw') return worthOf(situation, field, going);
  // Where the throw could be cut off, letting it through gives the batter a base.
  const batter = field.at[0] ?? NOWHERE;
  const movesUp = offers('cut-off') && batter !== NOWHERE && !going.some(({ from }) => from === 0);
  return worthOfThrow(situation, movesUp ? { ...field, at: field.at.with(0, batter + 1) } : field, going, choice.dash);
}

/** The index of the best answer to a question. `daring`, from -1 to 1, makes the batting side less or more ready to run. */
export function bestChoice({ live: { situation } }: Scene, question: Question, daring = 0): number {
  const sign = question.side === situation.batting ? 1 : -1;
  const merits = question.choices.map((choice) => sign * worthToOffense(situation, question, choice, daring * NERVE));
  return merits.indexOf(Math.max(...merits));
}
