import { leadOf, occupied, type Side } from '../situation.js';
import type { PitcherDecisions, PitchingLine } from './lines.js';

/** The pitchers of record when a side last went ahead. */
export interface LeadTaken {
  leader: PitchingLine;
  charged: PitchingLine;
}

const STARTER_OUTS_TO_WIN = 15;

/** The win, the loss and the save (9.17, 9.19), given the winners' pitchers and the last man on their mound. */
export function decide(
  winners: Side,
  staff: readonly PitchingLine[],
  finisher: PitchingLine,
  lead: LeadTaken,
): PitcherDecisions {
  const [starter, ...relievers] = staff;
  const tooShort = lead.leader === starter && starter.outs < STARTER_OUTS_TO_WIN;
  const win = (tooShort ? mostEffective(relievers) : undefined) ?? lead.leader;
  const saved = finisher !== win && earnsSave(finisher, winners);
  return { win: win.player, loss: lead.charged.player, save: saved ? finisher.player : null };
}

/** 9.17(b) leaves this to the scorer: we count outs, less two for each run, and a tie goes to the earlier man. */
function mostEffective(relievers: readonly PitchingLine[]): PitchingLine | undefined {
  const merit = (line: PitchingLine): number => line.outs - 2 * line.R;
  return relievers.toSorted((a, b) => merit(b) - merit(a))[0];
}

function earnsSave({ entered, outs }: PitchingLine, side: Side): boolean {
  const lead = leadOf(entered, side);
  if (lead <= 0 || outs === 0) return false;
  const tyingRunOnDeck = lead <= occupied(entered.bases).length + 2;
  return tyingRunOnDeck || (lead <= 3 && outs >= 3) || outs >= 9;
}
