import { beginNextSeason, createLeague } from '../../dist/src/app/league/create.js';
import { hurryLeague } from '../../dist/src/app/league/desk.js';
import { postDigest } from '../../dist/src/app/league/digest.js';
import { findOffice } from '../../dist/src/app/league/finding.js';
import { settleGame } from '../../dist/src/app/league/housing.js';
import { advanceLeague } from '../../dist/src/app/league/progress.js';
import { startLeagueGame } from '../../dist/src/app/league/start.js';
import { assignManager } from '../../dist/src/app/league/teams.js';
import { phaseOf } from '../../dist/src/league/calendar.js';
import { openGamesIn } from '../../dist/src/store/seasons.js';
import { callerOf, manage, OUTS_IN_A_GAME } from './managers.js';
import { leagueHome } from './servers.js';

/** Founds a league of the ruleset's usual size, and has the computer play so many seasons and half of the next. */
export function playLeague(app, server: number, rules: string, seasons: number): void {
  const home = leagueHome(server);
  const commissioner = callerOf(home, home.members[0]);
  const office = () => findOffice(app, commissioner, {});
  const playUntil = (isDone: (books) => boolean): void => {
    while (!isDone(office().books)) {
      hurryLeague(app, commissioner, {});
      while (advanceLeague(app, office().league) > 0);
    }
  };
  createLeague(app, commissioner, { name: 'League', rules });
  for (let season = 1; season <= seasons; season++) {
    playUntil((books) => phaseOf(books) === 'off-season');
    beginNextSeason(app, commissioner, {});
  }
  playUntil((books) => books.all('final').length >= books.games.length / 2);
  postDigest({ ...app, now: () => app.now() - 48 * 3_600_000 }, office());
}

/** Founds a league with a manager for every team, and leaves opening day's games in progress. */
export function openLeague(app, server: number, rules: string): void {
  const home = leagueHome(server);
  const as = (member: number) => callerOf(home, home.members[member]);
  const { season } = createLeague(app, as(0), { name: 'League', rules });
  for (const [member, { code }] of season.teams.entries())
    assignManager(app, as(0), { team: code }, home.members[member]);
  for (const member of season.teams.keys()) startLeagueGame(app, as(member));
  for (const [index, game] of openGamesIn(app.db, season.id).entries()) {
    settleGame(app, game.id, home.threads[index]);
    manage(app, game, (OUTS_IN_A_GAME * (index + 0.5)) / home.threads.length);
  }
}
