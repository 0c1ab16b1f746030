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
export function mustBeImporter(app: App, { guildId, userId, isAdmin }: Caller): void {
  const open = leaguesIn(app.db, guildId).filter(({ closedAt }) => closedAt === null);
  if (isAdmin || open.some(({ commissioners }) => commissioners.includes(userId))) return;
  throw new Refused(
    open.length > 0
      ? 'Only a commissioner can import. /league show says who they are.'
      : 'Until this server has a league, only someone who may manage the server can import. Found one with /league create.',
  );
}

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
    mustBeImporter(app, caller);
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
