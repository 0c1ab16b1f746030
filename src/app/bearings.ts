import { currentGame, moveDay, type Phase, phaseOf } from '../league/calendar.js';
import { Board } from '../league/draft/board.js';
import type { ScheduledGame, TeamCode } from '../league/ledger.js';
import type { DraftRow } from '../store/draft-schema.js';
import type { RequestRow } from '../store/league-schema.js';
import { isHoused } from '../store/outbox.js';
import { requestsOf } from '../store/requests.js';
import type { App, Caller } from './app.js';
import { draftUnderWay } from './draft/guard.js';
import { undecidedInjuries } from './league/attendance.js';
import { consenters } from './league/consent.js';
import { isCommissioner, leaguesMeant } from './league/finding.js';
import { type Office, officeOf, teamsOf } from './league/office.js';
import { type Match, matchHere, type Seated } from './match.js';
import { gamesOf } from './records.js';

/** A member's place in one league. */
export interface Membership {
  office: Office;
  phase: Phase;
  isCommissioner: boolean;
  teams: { team: TeamCode; next: ScheduledGame | undefined; injuries: number }[];
  /** Offers and requests for consent that are his to answer. */
  asked: RequestRow[];
  draft: DraftRow | undefined;
  onTheClock: TeamCode | undefined;
}

/** All that bears on what a member can do now. */
export interface Bearings {
  userId: string;
  /** The game in progress in this channel. */
  here: Match | null;
  /** His games in other channels that are waiting for him. */
  elsewhere: Seated[];
  /** The leagues that his commands mean here. */
  leagues: Membership[];
}

function membership(app: App, office: Office, userId: string): Membership {
  const { books, season } = office;
  const own = teamsOf(office, userId);
  const draft = draftUnderWay(app, office);
  const isAsked = (request: RequestRow): boolean =>
    request.status === 'offered' && request.petition.kind === 'trade'
      ? own.includes(request.petition.sides[1].team)
      : consenters(app, office, request).includes(userId);
  return {
    office,
    phase: phaseOf(books),
    isCommissioner: isCommissioner(office, userId),
    teams: own.map((team) => ({
      team,
      next: currentGame(books, team),
      injuries: undecidedInjuries(app, office, team, moveDay(books, team)).length,
    })),
    asked: requestsOf(app.db, season.id, 'offered', 'needs-consent').filter(isAsked),
    draft,
    onTheClock: draft && new Board(books, draft).turn?.team,
  };
}

export function bearingsOf(app: App, caller: Caller): Bearings {
  const { userId, channelId } = caller;
  const match = matchHere(app, caller);
  return {
    userId,
    here: match?.row.state.result ? null : match,
    elsewhere: gamesOf(app, caller).filter(
      ({ match: { row, seats }, side }) =>
        row.channelId !== channelId && isHoused(row.channelId) && seats[side].askedAt !== null,
    ),
    leagues: leaguesMeant(app, caller).map((league) => membership(app, officeOf(app, league), userId)),
  };
}
