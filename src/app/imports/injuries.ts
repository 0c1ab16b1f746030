import { isDeepStrictEqual } from 'node:util';
import type { PlayerId } from '../../baseball/positions.js';
import type { InjuryLine } from '../../formats/uploads/index.js';
import { count } from '../../game/wording.js';
import type { Books } from '../../league/books.js';
import { firstDayLeft, moveDay } from '../../league/calendar.js';
import { injuryOn, leavesListOn } from '../../league/injuries.js';
import { type Entry, EVER, type Injury, type Numbered, type RosterMove, strike } from '../../league/ledger.js';
import { stillOwed } from '../../league/time-off.js';
import { describeSpan } from '../../league/transactions.js';
import type { Office } from '../league/office.js';
import { Objections } from './objections.js';
import type { Plan } from './plan.js';

function todayFor(books: Books, player: PlayerId): number {
  const posting = books.rosters.posting(player, EVER);
  return posting?.team ? Math.max(posting.day, moveDay(books, posting.team)) : firstDayLeft(books);
}

/** The injury that keeps him out, or else the one for which he is still on the disabled list. */
function presentInjury(books: Books, player: PlayerId): Numbered<Injury> | undefined {
  const { level, hurtOn } = books.rosters.posting(player, EVER) ?? {};
  const listedFor = level === 'disabled' ? books.injuries(player).findLast(({ day }) => day === hurtOn) : undefined;
  return injuryOn(books, player, todayFor(books, player)) ?? listedFor;
}

/** Everyone who is hurt or on the disabled list. */
export function injuryLines(books: Books): InjuryLine[] {
  return [...books.charter.players.keys()].flatMap((player): InjuryLine[] => {
    const injury = presentInjury(books, player);
    const listed = books.rosters.posting(player, EVER)?.level === 'disabled';
    if (injury?.day) return [{ player, misses: injury.misses, listed, day: injury.day }];
    // One from before opening day has no day that a file could give.
    if (injury)
      return [
        {
          player,
          misses: { ...injury.misses, count: stillOwed(books, player, 0, injury.misses, todayFor(books, player)) },
          listed,
        },
      ];
    return listed ? [{ player, misses: { count: 0, unit: 'days' }, listed }] : [];
  });
}

function isSame(books: Books, old: Injury | undefined, { player, misses, day }: InjuryLine): boolean {
  if (!old) return misses.count === 0;
  if (day !== undefined) return day === old.day && isDeepStrictEqual(misses, old.misses);
  const owed = stillOwed(books, player, old.day, old.misses, todayFor(books, player));
  return owed === misses.count && (owed === 0 || misses.unit === old.misses.unit);
}

/** Only the players named change. No days to miss clears an injury. */
export function planInjuries({ books, cards }: Office, lines: readonly InjuryLine[]): Plan {
  const objections = new Objections(books);
  const [changes, entries, touches] = [[] as string[], [] as Entry[], new Set<string>()];
  for (const line of lines.filter(({ player, row }) => objections.knowsPlayer(player, cards, row))) {
    const { player, misses, row } = line;
    const [name, today, posting] = [books.nameOf(player), todayFor(books, player), books.rosters.posting(player, EVER)];
    const old = books.injuries(player).findLast(({ day }) => day === line.day) ?? presentInjury(books, player);
    const isNew = !isSame(books, old, line);
    const wasListed = posting?.level === 'disabled';
    const listed = line.listed ?? wasListed;
    if (!isNew && listed === wasListed) continue;
    const day = (isNew ? line.day : old?.day) ?? today - 1;
    if (day >= today)
      objections.add(
        `${name} cannot have been hurt on day ${day}: his team's next game is on day ${today}. Import the record first, or leave the day empty.`,
        row,
      );
    if (listed && !posting?.team)
      objections.add(`${name} is on no team, so he cannot be on a disabled list. Import the rosters first.`, row);
    const words: string[] = [];
    if (isNew) {
      entries.push(...strike(old ? [old] : []));
      if (misses.count > 0) entries.push({ type: 'injury', player, day, misses, game: null });
      words.push(misses.count > 0 ? `out for ${describeSpan(misses)} after day ${day}` : 'no longer hurt');
    }
    if (posting?.team) touches.add(posting.team);
    if (posting?.team && (listed || wasListed)) {
      const move: RosterMove = {
        player,
        from: posting.level,
        to: listed ? 'disabled' : 'minors',
        kind: 'ruling',
        ...(listed && { hurtOn: day }),
      };
      entries.push({ type: 'moves', team: posting.team, day: today, by: 'commissioner', moves: [move] });
      words.push(listed ? `on the DL until day ${leavesListOn(books, { day })}` : 'off the DL, to the minors');
    }
    changes.push(`${name} (${posting?.team ?? 'unowned'}): ${words.join(', ')}`);
  }
  objections.throwIfAny();
  return {
    summary: `Injuries: ${count(changes.length, 'player')} changed.`,
    changes,
    warnings: books.isPreseason ? ['These count from opening day. In mid-season, import the record first.'] : [],
    touches: [...touches],
    entries,
  };
}
