import type { PlayerId } from '../baseball/positions.js';
import type { BoxScore, ScorebookEntry } from '../baseball/scoring/lines.js';
import { Scorer } from '../baseball/scoring/scorer.js';
import type { Side, Sides, Situation } from '../baseball/situation.js';
import type { BullpenOrder, DefensiveCall, OffensiveCall } from './decisions.js';
import type { Absence, Result, Weather } from './state.js';

/** Something that happened in the open. No event holds a secret. */
export type GameEvent =
  | ScorebookEntry
  | { type: 'weather'; weather: Weather }
  | { type: 'starters'; starters: Sides<PlayerId> }
  /** Any call but the ordinary one. */
  | { type: 'defense'; side: Side; call: DefensiveCall }
  | { type: 'offense'; call: OffensiveCall; batter: PlayerId; before: Situation }
  | { type: 'bullpen'; side: Side; order: BullpenOrder }
  /** Plain text for what changes nothing in the scorebook: a foul ball, a runner who gets no jump. */
  | { type: 'note'; text: string }
  | { type: 'absence'; absence: Absence }
  | { type: 'side-retired'; situation: Situation }
  | { type: 'final'; result: Result };

export function boxScoreOf(events: readonly GameEvent[]): BoxScore {
  const scorer = new Scorer();
  for (const event of events) {
    const { type } = event;
    if (type === 'play' || type === 'substitution' || type === 'lineups') scorer.enter(event);
  }
  return scorer.boxScore();
}
