import { ZodError } from 'zod';
import { readLeaguePreset } from '../../formats/league-presets.js';
import { phaseOf } from '../../league/calendar.js';
import { firstSeason, inDivisions } from '../../league/founding.js';
import {
  drawableRules,
  type LeagueRules,
  leagueRules,
  SCHEDULE_SETTINGS,
  SETTINGS,
  type Setting,
  withGames,
} from '../../league/house-rules.js';
import type { Entry } from '../../league/ledger.js';
import { drawSchedule } from '../../league/schedule.js';
import type { SeasonRow } from '../../store/league-schema.js';
import { updateLeague } from '../../store/leagues.js';
import { isHoused } from '../../store/outbox.js';
import { filePaper } from '../../store/papers.js';
import { openGamesIn, reviseSeason, updateGame } from '../../store/seasons.js';
import { type App, type Caller, Refused, unlessRefused, useCase } from '../app.js';
import { findZone } from '../away.js';
import { mustNotBeDrafting } from '../draft/guard.js';
import { storedPaper } from '../match.js';
import { findByName } from '../players.js';
import { nextDigestAt } from './digest.js';
import { commissionersOffice, mustBeOpen, officeOfButton, type Where } from './finding.js';
import { type Office, officeOf, record, timetableOf, wake } from './office.js';

const LONGEST_NAME = 40;
const CARD_SETTINGS: readonly string[] = ['cardAtBats', 'cardInnings'] satisfies Setting[];
const DRAFT_SETTINGS: readonly string[] = [...CARD_SETTINGS, 'rosterLimit', 'activeMinimum'];
const PLAYOFF_SETTINGS: readonly string[] = [
  'tiebreak',
  'playoffTeams',
  'playoffGames',
  'playoffHomes',
] satisfies Setting[];

export interface SettingLine {
  name: string;
  value: unknown;
  meaning: string;
}

export function cleanName(typed: string, what: string): string {
  const name = typed.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim();
  if (/[\p{L}\p{N}]/u.test(name) && name.length <= LONGEST_NAME) return name;
  throw new Refused(`${what} needs a letter or a digit, and at most ${LONGEST_NAME} characters.`);
}

function checked<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    throw new Refused(
      error.issues.map(({ path, message }) => `${path.join(' ')}: ${message.replace(/\bnull\b/, 'off')}.`).join(' '),
    );
  }
}

export function checkedSettings(settings: object, isDrawn = true): LeagueRules {
  return checked(() => (isDrawn ? drawableRules : leagueRules).parse(settings));
}

/** A setting that a ruleset has under the same name, such as a card threshold, is one setting. */
export function sharedSettings(houseRules: unknown): Partial<LeagueRules> {
  return Object.fromEntries(Object.entries(houseRules as object).filter(([name]) => name in SETTINGS));
}

/** The league's settings, then its ruleset's house rules. */
export function settingsOf(app: App, { season, books }: Office): SettingLine[] {
  const own = Object.entries(SETTINGS).map(([name, schema]) => ({
    name,
    value: season.settings[name as Setting],
    meaning: schema.description ?? '',
  }));
  const played = Object.entries(storedPaper<object>(app, season.houseRules)).filter(([name]) => !(name in SETTINGS));
  return [
    ...own,
    ...played.map(([name, value]) => ({ name, value, meaning: `A ${books.charter.ruleset.name} house rule` })),
  ];
}

export function showValue(value: unknown): string {
  return value === null || value === false
    ? 'off'
    : value === true
      ? 'on'
      : typeof value === 'object'
        ? JSON.stringify(value)
        : String(value);
}

function readValue(typed: string, { name, value }: SettingLine): unknown {
  const word = typed.trim().toLowerCase();
  if (name === 'timeZone') return findZone(typed);
  if (typeof value === 'string') return word;
  if (['off', 'no', 'false', 'none'].includes(word)) return typeof value === 'boolean' ? false : null;
  if (['on', 'yes', 'true'].includes(word)) return true;
  return word !== '' && Number.isFinite(Number(word)) ? Number(word) : word;
}

function withSetting({ season: { settings }, books }: Office, name: string, value: unknown): LeagueRules {
  const changed = checkedSettings({ ...settings, [name]: value }, name === 'games');
  return name === 'games'
    ? withGames(settings, readLeaguePreset(books.charter.ruleset).settings, changed.games)
    : changed;
}

/** Whether the season has been opened, or has brought games with it. */
export function isUnderWay({ league, books }: Office): boolean {
  return league.anchorAt !== null || !books.isPreseason;
}

export function mustBePreseason(office: Office, what: string): void {
  if (isUnderWay(office))
    throw new Refused(`${what} can change only before opening day. It is first legal in the next preseason.`);
}

/** Changes a season's terms, and says so in its log. With `redraw`, a schedule drawn here is drawn again to suit them. */
export function amend(
  app: App,
  caller: Caller,
  before: Office,
  changes: Partial<SeasonRow>,
  text: string,
  redraw: boolean,
): Office {
  reviseSeason(app.db, before.season, changes);
  const office = officeOf(app, before.league);
  const { books } = office;
  const old = [...books.all('schedule'), ...books.all('canceled')].map(({ number }) => number);
  const schedule: Entry[] =
    redraw && !books.all('schedule')[0]?.imported
      ? [
          { type: 'strike', entries: old },
          drawSchedule(books.charter.teams, checkedSettings(books.rules), app.newSeed()),
        ]
      : [];
  record(app, office, [...schedule, { type: 'notice', text, by: [caller.userId] }]);
  return office;
}

export const changeSetting = useCase(
  (app, caller: Caller, where: Where, typedName: string, typedValue: string): [Office, SettingLine] => {
    const before = commissionersOffice(app, caller, where);
    const { league, season, books } = before;
    const lines = settingsOf(app, before);
    const search = {
      namesOf: ({ name }: SettingLine) => [name],
      describe: ({ name }: SettingLine) => name,
      nowhere: 'is not a setting',
    };
    const line = lines.find(({ name }) => name === typedName) ?? findByName(typedName, lines, search);
    const { name } = line;
    const value = readValue(typedValue, line);
    const redraw = SCHEDULE_SETTINGS.includes(name as Setting);
    if (name === 'teams')
      throw new Refused(
        'The number of teams follows the list of teams. Before opening day, /league import can change it.',
      );
    if (redraw && name !== 'divisions' && books.all('schedule')[0]?.imported)
      throw new Refused(
        `${name} shapes a schedule that is drawn here, and yours was imported. Change it with /league import.`,
      );
    if (DRAFT_SETTINGS.includes(name)) mustNotBeDrafting(app, before, `A change to ${name}`);
    if (redraw || CARD_SETTINGS.includes(name)) mustBePreseason(before, name);
    if (PLAYOFF_SETTINGS.includes(name) && books.all('postseason').length > 0)
      mustBePreseason(before, `Now that the postseason is drawn, ${name}`);
    if (
      CARD_SETTINGS.includes(name) &&
      (season.number > 1 ||
        books.all('moves').length + books.all('trade').length > 0 ||
        books.all('roster').some(({ imported }) => imported))
    ) {
      throw new Refused(
        `${name} deals the rosters again, so it can change only in a new league, before anyone has made a move or imported a roster.`,
      );
    }
    const settings = name in SETTINGS ? withSetting(before, name, value) : season.settings;
    const oldRules = storedPaper<object>(app, season.houseRules);
    const houseRules = name in oldRules ? { ...oldRules, [name]: value } : oldRules;
    checked(() => books.charter.ruleset.readHouseRules(houseRules));
    const today = timetableOf(before)?.dayAt(app.now());
    const teams = name === 'divisions' ? inDivisions(season.teams, settings.divisions) : season.teams;
    const text = `${name} is now ${showValue(value)} (it was ${showValue(line.value)}).`;
    const office = amend(
      app,
      caller,
      before,
      { settings, teams, houseRules: filePaper(app.db, houseRules) },
      text,
      redraw,
    );

    if (CARD_SETTINGS.includes(name)) {
      const [, ...rosters] = unlessRefused(firstSeason(office.books.charter, office.cards, app.newSeed()));
      record(app, office, [
        { type: 'strike', entries: office.books.all('roster').map(({ number }) => number) },
        ...rosters,
      ]);
    }
    // A new pace runs from today, and puts nobody behind for the days gone by.
    if (name === 'gamesPerWeek' && today !== undefined)
      updateLeague(app.db, league, { anchorDay: today, anchorAt: app.now() });
    if (name === 'digestHour' || name === 'timeZone')
      updateLeague(app.db, league, { digestAt: nextDigestAt(settings, app.now()) });
    if (name === 'deadlineHours') {
      for (const row of openGamesIn(app.db, season.id).filter(({ channelId }) => isHoused(channelId)))
        updateGame(app.db, row, { deadlineHours: settings.deadlineHours });
    }
    if (phaseOf(office.books) !== 'off-season') wake(app, office);
    return [office, { ...line, value }];
  },
);

/** The buttons under a new league. */
export const shortenSeason = useCase((app, caller: Caller, seasonId: number, games: number): Office => {
  const { league } = mustBeOpen(app, officeOfButton(app, caller, seasonId));
  return changeSetting(app, caller, { league: league.name }, 'games', String(games))[0];
});
