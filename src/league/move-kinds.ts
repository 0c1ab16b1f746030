import type { PlayerId } from '../baseball/positions.js';
import { type Refusal, refuse } from '../baseball/refusal.js';
import { count } from '../game/wording.js';
import type { Books } from './books.js';
import { openingDay, seriesOpeners } from './calendar.js';
import type { MoveKind, RosterMove, TeamCode } from './ledger.js';
import type { MoveRequest } from './move-request.js';
import { expansionDay, isPastSeason, movableOn } from './roster-limits.js';
import { legalFrom } from './wording.js';

type Way = 'up' | 'down';

interface TradeCredit extends Record<Way, number> {
  /** Those just acquired, whom the team may put at either level. */
  arrivals: PlayerId[];
}

/** M.6.3, M.6.4 and M.8.5: the free moves that trades since a team's last game have left it. */
function tradeCredit(books: Books, team: TeamCode, request: MoveRequest, day: number): TradeCredit {
  const since = books.scheduleOf(team).findLast((game) => game.day < day)?.day ?? 0;
  const sides = books
    .all('trade')
    .filter((trade) => trade.day > since && trade.day <= day && trade.sides.some((side) => side.team === team))
    .flatMap((trade) => trade.sides);
  if (sides.length === 0) return { arrivals: [], up: 0, down: 0 };
  const sent = (own: boolean): PlayerId[] => sides.flatMap((side) => ((side.team === team) === own ? side.sends : []));
  const arrivals = sent(false);
  const vacated = sent(true).filter((player) =>
    books.rosters
      .history(player)
      .some((each) => each.day > since && each.left?.team === team && each.left.level === 'active'),
  );
  const seated = arrivals.filter((player) =>
    books.rosters.posting(player, day)?.level === 'active'
      ? !request.down.includes(player)
      : request.up.includes(player),
  );
  const spent = books
    .all('moves')
    .flatMap((each) => (each.team === team && each.day > since ? each.moves : []))
    .filter(({ kind, player }) => kind === 'trade' && !arrivals.includes(player));
  const ups = spent.filter(({ to }) => to === 'active').length;
  return { arrivals, up: vacated.length - ups, down: seated.length - (spent.length - ups) };
}

/**
 * The moves up and down in a request, each under the cheapest rule that allows it. The exceptions to M.8 go first to
 * the players who need them.
 */
export function levelMoves(books: Books, team: TeamCode, request: MoveRequest, day: number): RosterMove[] | Refusal {
  const isPreseason = day <= openingDay(books, team);
  const blanket = isPreseason ? 'cut-down' : isPastSeason(books, team, day) ? 'postseason' : undefined;
  const credit = tradeCredit(books, team, request, day);
  const moves: RosterMove[] = [];
  for (const way of ['down', 'up'] as const) {
    const matches = way === 'up' ? request.disable.length : request.activate.length;
    const exceptions = [
      ...Array.from({ length: matches }, (): MoveKind => 'disabled-list'),
      ...Array.from({ length: credit[way] }, (): MoveKind => 'trade'),
    ];
    const firstDay = (player: PlayerId): number =>
      request.sign.includes(player) ? 0 : movableOn(books, player, team, day);
    const need = (player: PlayerId): number => Number(firstDay(player) > day);
    for (const player of request[way].toSorted((a, b) => need(b) - need(a))) {
      const expands = way === 'up' && day === expansionDay(books, team) && !need(player);
      const free = blanket ?? (credit.arrivals.includes(player) ? 'trade' : expands ? 'september' : undefined);
      const kind = free ?? exceptions.shift() ?? 'ordinary';
      if (kind === 'ordinary' && need(player)) return tooSoon(books, team, player, way, firstDay(player));
      const [from, to] = way === 'up' ? (['minors', 'active'] as const) : (['active', 'minors'] as const);
      moves.push({ player, from, to, kind });
    }
  }
  return moves;
}

function tooSoon(books: Books, team: TeamCode, player: PlayerId, way: Way, first: number): Refusal {
  const series = count(books.rules.seriesToStay, 'full series', 'full series');
  const day = seriesOpeners(books, team).find((game) => game.day >= first)?.day;
  return refuse(
    `${books.nameOf(player)} must stay ${way === 'up' ? 'down' : 'up'} for ${series} (rule M.8). ${legalFrom(day)}`,
  );
}
