import { readLeaguePreset } from '../../formats/league-presets.js';
import type { UploadContext } from '../../formats/uploads/index.js';
import { RULESETS } from '../../rulesets/index.js';
import { leaguesIn } from '../../store/leagues.js';
import { type App, type Caller, Refused } from '../app.js';
import { commissionersOffice } from '../league/finding.js';
import type { Office } from '../league/office.js';
import { rulesetNamed } from '../match.js';
import { contextOf } from './templates.js';

/** Where an upload is bound: a league, or else only the server, for the reason given. */
export type Destination = { contexts: UploadContext[] } & ({ office: Office } | { office?: undefined; why: string });

/** Refuses anyone who is neither a commissioner nor allowed to manage the server. */
export function destinationOf(
  app: App,
  caller: Caller,
  { league, rules }: { league?: string; rules?: string },
): Destination {
  let why: string;
  try {
    const office = commissionersOffice(app, caller, { league });
    if (!rules || rules === office.league.rules) return { office, contexts: [contextOf(app, office)] };
    why = `${office.league.name} plays by other rules than ${rulesetNamed(rules).name}.`;
  } catch (error) {
    if (!(error instanceof Refused) || league) throw error;
    const open = leaguesIn(app.db, caller.guildId).filter(({ closedAt }) => closedAt === null);
    if (!caller.isAdmin && !open.some(({ commissioners }) => commissioners.includes(caller.userId))) {
      throw open.length > 0
        ? new Refused('Only a commissioner can import. /league show says who they are.')
        : new Refused(
            'Until this server has a league, only someone who may manage the server can import. Found one with /league create.',
          );
    }
    why = error.message;
  }
  const contexts = (rules ? [rulesetNamed(rules)] : RULESETS).map((ruleset) => ({
    cards: app.library.bundled(ruleset),
    teams: [],
    settings: readLeaguePreset(ruleset).settings,
    ruleFiles: app.library.ruleFiles(ruleset),
  }));
  return { contexts, why };
}
