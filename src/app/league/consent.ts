import { currentGame, rivalIn } from '../../league/calendar.js';
import { EVER, type TeamCode } from '../../league/ledger.js';
import type { Petition, RequestRow } from '../../store/league-schema.js';
import { markRequest, requestById } from '../../store/requests.js';
import { type App, Refused } from '../app.js';
import { announce, managerOf, type Office } from './office.js';

/** The teams that a request is about. */
export function teamsIn(app: App, office: Office, petition: Petition): TeamCode[] {
  if (petition.kind === 'moves') return [petition.team];
  if (petition.kind === 'trade') return petition.sides.map(({ team }) => team);
  const { ruling } = petition;
  if (ruling.kind === 'import') return ruling.teams;
  if (ruling.kind === 'veto') {
    const trade = requestById(app.db, ruling.request);
    return trade ? teamsIn(app, office, trade.petition) : [];
  }
  if ('game' in ruling) {
    const game = office.books.findGame(ruling.game);
    return game ? [game.away, game.home] : [];
  }
  const owner = office.books.rosters.teamOf(ruling.player, EVER);
  return [...new Set([ruling.team, owner ?? ruling.team])];
}

/**
 * Who may consent to a request: a commissioner with no team in it, or, where a commissioner's own team is, its opponent.
 * A trade's two sides want the same thing, so for one of those the opponent is whoever each plays next.
 */
export function consenters(
  app: App,
  office: Office,
  { petition, askedBy }: Pick<RequestRow, 'petition' | 'askedBy'>,
): string[] {
  const { commissioners } = office.league;
  const teams = teamsIn(app, office, petition);
  const parties = teams.map((team) => managerOf(office, team));
  const neutral = commissioners.filter((id) => id !== askedBy && !parties.includes(id));
  const ownTeams = teams.filter((team) => commissioners.includes(managerOf(office, team) ?? ''));
  const isBetweenTwo = petition.kind === 'ruling' && teams.length > 1;
  const rivals = ownTeams.flatMap((team) => {
    const game = currentGame(office.books, team) ?? office.books.scheduleOf(team).at(-1);
    return game ? [managerOf(office, rivalIn(game, team))] : [];
  });
  const opponents = isBetweenTwo ? parties : rivals.filter((id) => !parties.includes(id));
  return [...new Set([...neutral, ...opponents.flatMap((id) => (id && id !== askedBy ? id : []))])];
}

/** Puts a request to those who may consent. Returns false where its asker is alone in the league, and wrongs nobody. */
export function seekConsent(app: App, office: Office, request: RequestRow): boolean {
  const members = [...office.league.commissioners, ...office.franchises.map(({ managerId }) => managerId)];
  if (members.every((id) => !id || id === request.askedBy)) return false;
  const tell = consenters(app, office, request);
  if (tell.length === 0) {
    throw new Refused(
      "This touches a commissioner's own team, so it needs the opponent or a second commissioner, and there is neither. Name one with /league commissioner.",
    );
  }
  markRequest(app.db, request, 'needs-consent');
  announce(app, office, { type: 'request', requestId: request.id, status: 'needs-consent', tell });
  return true;
}
