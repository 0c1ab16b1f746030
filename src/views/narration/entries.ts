import type { Match } from '../../app/match.js';
import { isMove } from '../../coach/pace/waking.js';
import type { Draw } from '../../dice/dice.js';
import type { LogEntry } from '../../store/schema.js';
import { mention, plain } from '../words.js';
import { nickname, tellEvent } from './events.js';

/** The flips or dice, with their numbers, so that anyone can check them against the cards. */
function tellDraws(draws: readonly Draw[]): string {
  const [first, last] = [draws[0]?.number, draws.at(-1)?.number];
  if (first === undefined) return '';
  const told = draws.map(
    ({ name, reading, value, meaning }) =>
      `${name}${name.includes(' ') ? ':' : ''} ${reading ?? value}${meaning ? ` (${meaning})` : ''}`,
  );
  return plain(`${first === last ? `Draw ${first}` : `Draws ${first}–${last}`} · ${told.join(' · ')}`);
}

/** Who made a move, where it was not the manager in person. Sealed choices are never attributed. */
function tellDecider({ seats }: Match, { act, by, side }: LogEntry): string {
  if (!side || !seats[side].managerId || act.type === 'open' || act.type === 'undo') return '';
  if (act.type === 'starter' || act.type === 'lineup' || !(isMove(act) || act.type === 'bullpen')) return '';
  return by === 'orders' ? 'By standing order' : by === 'computer' ? 'On autopilot' : '';
}

/** One log entry as a paragraph, or nothing. Without `draws` it is as short as it can be. */
export function tellEntry(match: Match, entry: LogEntry, draws: boolean): string[] {
  const { game } = match;
  const { act, by, side, events } = entry;
  const told = events.map((event) => tellEvent(game, event, entry.number));
  if (side && by === 'deadline')
    told.unshift(`⏰ The deadline has passed, and the ${nickname(game, side)} decision is made for them.`);
  if (side && act.type === 'undo') {
    told.push(
      `↩️ The ${nickname(game, side)} take back a decision${act.consent ? `, with the consent of ${mention(act.consent)}` : ''}.`,
    );
  }
  const smallPrint = [tellDecider(match, entry), draws ? tellDraws(entry.draws) : ''].filter(Boolean).join(' · ');
  // The small print belongs under the play, ahead of the line that closes the half-inning.
  const closing = events.findIndex(({ type }) => type === 'side-retired');
  if (smallPrint && (entry.draws.length > 0 || told.some(Boolean))) {
    told.splice(closing < 0 ? told.length : told.length - events.length + closing, 0, `-# ${smallPrint}`);
  }
  const lines = told.filter(Boolean);
  return lines.length > 0 ? [lines.join('\n')] : [];
}

export function tellEntries(match: Match, entries: readonly LogEntry[], draws = true): string[] {
  return entries.flatMap((entry) => tellEntry(match, entry, draws));
}
