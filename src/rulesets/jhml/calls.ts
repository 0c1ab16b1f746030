import { type Refusal, refuse } from '../../baseball/refusal.js';
import { BASE_NAMES, leadBase } from '../../baseball/situation.js';
import { type DefensiveCall, isSteal, type OffensiveCall, type StealCall, type Swing } from '../../game/decisions.js';
import { runnerOf } from '../../game/scene.js';
import type { JhmlScene } from './parts.js';

export function refuseDefense({ live }: JhmlScene, { depth, holds }: DefensiveCall): Refusal | null {
  if (depth === 'squeeze' && !live.situation.bases[2])
    return refuse('The squeeze defense needs a runner on third (section P). Play the corners or the infield in.');
  return holds?.includes(3) ? refuse('Runners are held only at first and second (section K). Leave third out.') : null;
}

export function refuseOffense(scene: JhmlScene, call: OffensiveCall): Refusal | null {
  const reason = isSteal(call) ? reasonAgainstSteal(scene, call) : reasonAgainstSwing(scene, call.play);
  return reason ? refuse(reason) : null;
}

function reasonAgainstSwing({ live }: JhmlScene, play: Swing): string | null {
  const lead = leadBase(live.situation.bases);
  const twoOut = live.situation.outs === 2;
  switch (play) {
    case 'swing':
      return null;
    case 'bunt-for-hit':
      return 'JHML has no bunt for a hit: its only bunts are the sacrifice and the squeeze. Swing away.';
    case 'sacrifice':
      if (!lead) return 'A sacrifice needs a runner to move up (bunt chart). Swing away.';
      if (twoOut) return 'There is no bunting with two out (bunt chart). Swing away.';
      return lead === 3 ? 'With a runner on third a bunt is a squeeze (bunt chart). Call the squeeze.' : null;
    case 'squeeze':
      if (lead !== 3) return 'The squeeze needs a runner on third (bunt chart). Sacrifice, or swing away.';
      return twoOut ? 'There is no bunting with two out (bunt chart). Swing away.' : null;
    case 'hit-and-run':
      return lead && lead < 3
        ? null
        : 'The hit and run needs a runner on first or second, and third base empty (hit-and-run chart). Swing away.';
  }
}

function reasonAgainstSteal(scene: JhmlScene, { play, runners }: StealCall): string | null {
  const { game, live } = scene;
  for (const base of runners) {
    const { id, card } = runnerOf(scene, base);
    if (card.steal) continue;
    const barred = runners.length > 1 ? 'take part in a double steal (K.4.1)' : 'steal (K.3)';
    return `${game.nameOf(id)} is a -/- stealer and may not ${barred}. Pinch run for him with /sub, or swing away.`;
  }
  const from = runners[0] ?? 1;
  const tried = live.table.leadsTried.includes(from);
  if (play === 'steal' ? from === 1 : !tried) return null;
  const name = game.nameOf(runnerOf(scene, from).id);
  if (!tried)
    return `Only second can be stolen without a good lead (K.3). Have ${name} try for a lead to steal ${BASE_NAMES[from + 1]}.`;
  const left = from === 1 ? 'He can still steal on his second number (K.3).' : 'Swing away.';
  return `${name} has had his one try for a lead off ${BASE_NAMES[from]} (section I). ${left}`;
}
