import { acceptsTrade } from '../../league/computer/general-manager.js';
import { EVER, type Trade } from '../../league/ledger.js';
import { planTrade } from '../../league/trades.js';
import type { RequestRow } from '../../store/league-schema.js';
import { insertRequest, markRequest } from '../../store/requests.js';
import { type App, type Caller, Refused, unlessRefused, useCase } from '../app.js';
import { mustNotBeDrafting } from '../draft/guard.js';
import { seekConsent } from './consent.js';
import { actFor, findLeaguePlayers, findOffice, findTeam, teamMeant, type Where } from './finding.js';
import { announce, managerOf, type Office, record, wake } from './office.js';

export interface TradeWish extends Where {
  partner: string;
  give?: string;
  get?: string;
}

export interface TradePreview {
  office: Office;
  request: RequestRow;
  trade: Trade;
}

function sidesOf({ id, petition }: RequestRow): Trade['sides'] {
  if (petition.kind !== 'trade') throw new Error(`Request ${id} is not a trade.`);
  return petition.sides;
}

export const previewTrade = useCase((app, caller: Caller, wish: TradeWish): TradePreview => {
  const office = findOffice(app, caller, wish);
  const team = actFor(app, caller, office, teamMeant(office, caller, wish.team));
  mustNotBeDrafting(app, office, 'A trade');
  const side = (code: string, typed: string | undefined): Trade['sides'][0] => ({
    team: code,
    sends: findLeaguePlayers(office, typed, office.books.rosters.of(code, EVER)),
  });
  const sides: Trade['sides'] = [side(team, wish.give), side(findTeam(office, wish.partner), wish.get)];
  const trade = unlessRefused(planTrade(office.books, sides));
  const request = insertRequest(app.db, {
    seasonId: office.season.id,
    askedBy: caller.userId,
    petition: { kind: 'trade', sides },
    status: 'previewed',
  });
  return { office, request, trade };
});

/** Puts a trade to the other team. The computer answers for a vacant one at once. */
export function offerTrade(app: App, office: Office, request: RequestRow): void {
  const sides = sidesOf(request);
  const trade = unlessRefused(planTrade(office.books, sides));
  const { team } = sides[1];
  const manager = managerOf(office, team);
  if (manager && manager !== request.askedBy) {
    markRequest(app.db, request, 'offered');
    announce(app, office, { type: 'request', requestId: request.id, status: 'offered', tell: [manager] });
  } else if (manager || acceptsTrade(office.books, team, trade)) agreeTrade(app, office, request);
  else
    throw new Refused(
      `The computer, for the ${office.books.team(team).nickname}, turns that down. It wants more than it gives.`,
    );
}

/** Both sides are willing. One manager cannot deal between his own two teams unwatched. */
export function agreeTrade(app: App, office: Office, request: RequestRow): void {
  const sides = sidesOf(request);
  unlessRefused(planTrade(office.books, sides));
  const isSelfDealing = sides.every(({ team }) => managerOf(office, team) === request.askedBy);
  const isHeld = (office.books.rules.approveTrades || isSelfDealing) && seekConsent(app, office, request);
  if (!isHeld) makeTrade(app, office, request);
}

export function makeTrade(app: App, office: Office, request: RequestRow): void {
  const sides = sidesOf(request);
  const trade = unlessRefused(planTrade(office.books, sides));
  markRequest(app.db, request, 'done', record(app, office, [trade]));
  const tell = [...new Set(sides.flatMap(({ team }) => managerOf(office, team) ?? []))];
  announce(app, office, { type: 'request', requestId: request.id, status: 'done', tell });
  wake(app, office);
}
