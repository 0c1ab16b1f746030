import type { App, Caller } from '../app/app.js';
import { undecidedInjuries } from '../app/league/attendance.js';
import { officeOfButton } from '../app/league/finding.js';
import { chooseForInjury, INJURY_CHOICES } from '../app/league/moves.js';
import { answerRequest } from '../app/league/requests.js';
import { shortenSeason } from '../app/league/settings.js';
import { readyFor, type Start } from '../app/league/start.js';
import { dropOrder } from '../app/orders.js';
import { createdView, startView } from '../views/league/desk.js';
import type { LeagueTap } from '../views/league/ids.js';
import { answeredView, movePreviewView } from '../views/league/requests.js';
import { type Message, say } from '../views/message.js';
import { ordersView, subjectCode } from '../views/orders.js';
import { plain } from '../views/words.js';
import type { Answer } from './command.js';
import { showSheet } from './league-sheets.js';

export function showStart(app: App, start: Start): Message {
  return startView(start, 'holdups' in start ? undecidedInjuries(app, start.office, start.team, start.game.day) : []);
}

/** Answers one of a league's buttons. Null for one that this version does not know. */
export function answerLeagueTap(
  app: App,
  caller: Caller,
  { verb, id, details }: LeagueTap,
  value: string | undefined,
): Answer | null {
  const [first = '', second, third] = details;
  switch (verb) {
    case 'answer':
      return { spent: answeredView(answerRequest(app, caller, id, first === 'yes')), tell: true };
    case 'ready': {
      const start = readyFor(app, caller, id, Number(first));
      // The other manager may still need the button.
      return 'holdups' in start ? { reply: showStart(app, start) } : { spent: showStart(app, start), tell: true };
    }
    case 'injury': {
      const choice = INJURY_CHOICES.find((each) => each === second);
      if (!choice) return null;
      const chosen = chooseForInjury(app, caller, id, Number(first), choice);
      if (!('kept' in chosen)) return { reply: movePreviewView(chosen) };
      return {
        spent: say(`✓ ${plain(chosen.kept)} stays active. Until he plays again, \`/dl place\` can still list him.`),
        tell: true,
      };
    }
    case 'length':
      return { panel: createdView(shortenSeason(app, caller, id, Number(first))) };
    case 'drop-order': {
      const key = { seasonId: id, place: Number(first) };
      const book = dropOrder(app, caller, key, 'team', (subject) => subjectCode(subject) === value);
      return { panel: ordersView(book, '✓ Removed.') };
    }
    case 'page': {
      const office = officeOfButton(app, caller, id);
      const team = office.books.charter.teams[Number(second)]?.code;
      return { panel: showSheet({ app, caller }, office, { name: first, team, page: Number(third) }) };
    }
    default:
      return null;
  }
}
