import { leadOf, occupied, type Side } from '../situation.js';
import { type PitcherDecisions, type PitchingLine, total } from './lines.js';

/** The pitchers of record when a side last went ahead. */
export interface LeadTaken {
  leader: PitchingLine;
  charged: PitchingLine;
}

const OUTS_IN_AN_INNING = 3;

/** 9.17(b): five innings, or four when his side is in the field for fewer than six. */
function outsToWin(staff: readonly PitchingLine[]): number {
  return total(staff, 'outs') < 18 ? 12 : 15;
}

/** The win, the loss and the save (9.17, 9.19), given the winners' pitchers and the last man on their mound. */
export function decide(
  winners: Side,
  staff: readonly PitchingLine[],
  finisher: PitchingLine,
  lead: LeadTaken,
): PitcherDecisions {
  const [starter, ...relievers] = staff;
  const tooShort = lead.leader === starter && starter.outs < outsToWin(staff);
  const win = (tooShort ? mostEffective(relievers) : undefined) ?? lead.leader;
  const saved = finisher !== win && earnsSave(finisher, winners);
  return { win: win.player, loss: lead.charged.player, save: saved ? finisher.player : null };
}

/** 9.17(b) leaves this to the scorer. We count outs less two for each run, and take the first man near the best. */
function mostEffective(relievers: readonly PitchingLine[]): PitchingLine | undefined {
  const merit = (line: PitchingLine): number => line.outs - 2 * line.R;
  const best = Math.max(...relievers.map(merit));
  return relievers.find((line) => merit(line) > best - OUTS_IN_AN_INNING && (line.outs > 0 || merit(line) === best));
}

function earnsSave({ entered, outs }: PitchingLine, side: Side): boolean {
  const lead = leadOf(entered, side);
  if (lead <= 0 || outs === 0) return false;
  const tyingRunOnDeck = lead <= occupied(entered.bases).length + 2;
  return tyingRunOnDeck || (lead <= 3 && outs >= 3) || outs >= 9;
}
