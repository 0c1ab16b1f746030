import type { Choice, Question } from '../../game/decisions.js';
import type { Scene } from '../../game/scene.js';

/** The index of the best answer to a question. `daring`, from -1 to 1, makes the batting side less or more ready to run. */
export function bestChoice({ live }: Scene, { choices }: Question, daring = 0): number {
  const needed = (live.situation.outs === 2 ? 0.55 : 0.72) - daring * 0.15;
  const merit = (choice: Choice): number => {
    if (choice.move === 'send')
      return Math.min(...choice.dashes.map(({ safe }) => safe)) >= needed ? choice.dashes.length : -1;
    if (choice.move === 'throw') return (1 - choice.dash.safe) * choice.dash.to;
    return choice.move === 'hold' ? 0 : 0.7;
  };
  const merits = choices.map(merit);
  return merits.indexOf(Math.max(...merits));
}
