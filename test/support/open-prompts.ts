import { SIDES } from '../../src/baseball/situation.js';
import { type Prompt, promptFor } from '../../src/game/prompts.js';
import type { GameState } from '../../src/game/state.js';

export function openPrompts(state: GameState): Prompt[] {
  return SIDES.flatMap((side) => promptFor(state, side) ?? []);
}
