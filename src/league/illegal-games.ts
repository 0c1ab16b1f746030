import { SIDES } from '../baseball/situation.js';
import { whyBarred } from './availability.js';
import type { Books } from './books.js';
import type { Entry } from './ledger.js';
import { restOn } from './rest.js';
import { activeLimit } from './roster-limits.js';
import { ALLOWANCES, left, usageOf } from './usage.js';

export interface Illegality {
  game: number;
  /** A sentence of plain text. */
  fault: string;
}

/** Everything in the games already played that the books, as they now stand, would not have allowed. */
function illegalities(books: Books): Illegality[] {
  const found: Illegality[] = [];
  for (const final of books.all('final')) {
    const game = books.game(final.game);
    for (const side of SIDES) {
      const team = game[side];
      const active = books.rosters.of(team, game.day, 'active').length;
      const faults =
        active > activeLimit(books, team, game.day) ? [`The ${books.team(team).nickname} had too many active.`] : [];
      for (const { player, batting, pitching } of final.lines[side]) {
        const usage = usageOf(books, player, game);
        const used = { atBats: batting?.AB, outs: pitching?.outs };
        const fault =
          whyBarred(books, player, team, game) ??
          (pitching?.GS && restOn(books, player, game.day).rest ? 'started without his rest' : undefined) ??
          (ALLOWANCES.some((of) => used[of] && used[of] > left(usage[of])) ? 'went past his allowance' : undefined);
        if (fault) faults.push(`${books.nameOf(player)} ${fault}.`);
      }
      found.push(...faults.map((fault) => ({ game: game.id, fault })));
    }
  }
  return found;
}

/** The games that some entries make illegal, and why. */
export function newlyIllegal(books: Books, entries: readonly Entry[]): Illegality[] {
  const known = new Set(illegalities(books).map((each) => JSON.stringify(each)));
  return illegalities(books.with(entries)).filter((each) => !known.has(JSON.stringify(each)));
}
