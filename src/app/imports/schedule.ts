import { isDeepStrictEqual } from 'node:util';
import { SIDES, type Sides } from '../../baseball/situation.js';
import { readLeaguePreset } from '../../formats/league-presets.js';
import type { GameLine, Schedule } from '../../formats/uploads/index.js';
import { count } from '../../game/wording.js';
import type { Books } from '../../league/books.js';
import { gamesFor, wholeSchedule } from '../../league/games-played.js';
import { SETTINGS, withGames } from '../../league/house-rules.js';
import { type Entry, type ScheduledGame, strike } from '../../league/ledger.js';
import { recordOf } from '../../league/standings.js';
import type { App } from '../app.js';
import { mustNotBeDrafting } from '../draft/guard.js';
import type { Office } from '../league/office.js';
import { intoSeries, keyOf, skippedGames, spreadOut, usualSeptember } from './fixtures.js';
import { Objections, Unusable } from './objections.js';
import { NO_CHANGE, type Plan, settingChanges, tallied } from './plan.js';

/** A line of the file, with the game that it already is, if any. */
interface Fixture extends GameLine {
  old: ScheduledGame | undefined;
}

const score = (runs: Sides<number> | undefined): string => (runs ? `${runs.away}-${runs.home}` : 'no score');

/** What was drawn on the strength of the regular season, which a change to it must take back. */
export function undrawPostseason(books: Books): Entry[] {
  if (books.games.some((game) => game.stage !== 'season' && books.hasBegun(game)))
    throw new Unusable(['The postseason has begun, so the regular season can no longer change.']);
  return strike(books.all('postseason'), books.all('champion'));
}

/** Each team whose record differs, for him to hold against his own standings. */
export function recordChanges(before: Books, after: Books): string[] {
  return before.charter.teams.flatMap(({ code: team }) => {
    const [old, now] = [recordOf(before, team), recordOf(after, team)];
    if (isDeepStrictEqual(old, now)) return [];
    const left = after.scheduleOf(team).filter((game) => !after.outcome(game)).length;
    const runs = now.runsFor + now.runsAgainst > 0 ? `, runs ${now.runsFor}-${now.runsAgainst}` : '';
    return `${team}: ${old.wins}-${old.losses} → ${now.wins}-${now.losses}${runs}, with ${left} to play`;
  });
}

/** The file's games and, since none may be lost, any that it leaves out which were begun here. */
function fixturesOf(books: Books, lines: readonly GameLine[]): Fixture[] {
  const present = new Map(wholeSchedule(books).map((game) => [keyOf(game), game]));
  const listed = new Set(lines.map(keyOf));
  const isKept = (game: ScheduledGame): boolean =>
    books.hasPlayedHere && books.hasBegun(game) && !listed.has(keyOf(game));
  const kept = [...present.values()]
    .filter(isKept)
    .map((old) => ({ ...old, series: -old.series, runs: books.outcome(old)?.runs, old }));
  return [...kept, ...lines.map((line) => ({ ...line, old: present.get(keyOf(line)) }))].sort((a, b) => a.day - b.day);
}

function mustBeSound(books: Books, fixtures: readonly Fixture[]): void {
  const objections = new Objections(books);
  const busy = new Set<string>();
  for (const { old, runs, light, row, ...game } of fixtures) {
    for (const team of SIDES.map((side) => game[side]).filter((each) => objections.knowsTeam(each, row))) {
      if (busy.has(`${team} ${game.day}`))
        objections.add(`${team} already has a game on day ${game.day}. Move one of them.`, row);
      busy.add(`${team} ${game.day}`);
    }
    if (!old || !books.wasOpenedHere(old)) continue;
    if (light !== old.light || (runs && !isDeepStrictEqual(runs, books.outcome(old)?.runs)))
      objections.add(
        `Game #${old.id} (${keyOf(old)}) was begun here, and an import cannot alter it. Use /league correct.`,
        row,
      );
  }
  for (const game of skippedGames(fixtures, ({ old, runs }) => Boolean(runs || (old && isBegunForGood(books, old)))))
    objections.add(
      `The game of ${keyOf(game)} has no score, and one of its teams has played since. Give it a score or a later day.`,
      game.row,
    );
  for (const { code } of books.charter.teams) {
    const games = fixtures.filter(({ away, home }) => away === code || home === code).length;
    if (!SETTINGS.games.safeParse(games).success)
      objections.add(`${code} has ${count(games, 'game')}. Every team needs from 2 to 200.`);
  }
  objections.throwIfAny();
}

/** Opened here, or voided to be replayed. A game that only came with a score can lose it again. */
function isBegunForGood(books: Books, game: ScheduledGame): boolean {
  return books.wasOpenedHere(game) || (books.hasBegun(game) && !books.outcome(game));
}

/** Games are numbered in order, until one has been played here and people know them by their numbers. */
function numbered(books: Books, fixtures: readonly Fixture[]): Map<Fixture, ScheduledGame> {
  const ever = books.entries.flatMap((entry) =>
    entry.type === 'schedule' || entry.type === 'postseason' ? entry.games : [],
  );
  let last = books.hasPlayedHere ? ever.reduce((most, { id }) => Math.max(most, id), 0) : 0;
  const ids = new Map(fixtures.map((each) => [each, books.hasPlayedHere && each.old ? each.old.id : ++last]));
  const games = new Map<Fixture, ScheduledGame>();
  for (const series of intoSeries(fixtures, books.rules)) {
    const [opener] = series.map((each) =>
      each.old && books.wasOpenedHere(each.old) ? each.old.series : ids.get(each),
    );
    for (const fixture of series) {
      const { old, day, away, home, light } = fixture;
      const id = ids.get(fixture) ?? 0;
      games.set(
        fixture,
        old && books.wasOpenedHere(old) ? old : { id, series: opener ?? id, stage: 'season', day, away, home, light },
      );
    }
  }
  return games;
}

function scoreEntries(books: Books, games: ReadonlyMap<Fixture, ScheduledGame>): Entry[] {
  const played = [...games].filter(
    ([{ old, runs }]) => !(old && books.wasOpenedHere(old)) && (runs || (old && isBegunForGood(books, old))),
  );
  const results = played.flatMap(([{ runs }, { id }]): Entry[] =>
    runs ? [{ type: 'result', game: id, runs, winner: runs.home > runs.away ? 'home' : 'away' }] : [],
  );
  const old = books.all('result').filter(({ game }) => !books.wasOpenedHere({ id: game }));
  const elsewhere: Entry[] =
    played.length > 0 ? [{ type: 'played-elsewhere', games: played.map(([, { id }]) => id) }] : [];
  return [...strike(old, books.all('played-elsewhere')), ...elsewhere, ...results];
}

/** A record that came as totals takes its games off the new schedule instead, unless scores have come in its place. */
function carryRecord(books: Books, open: readonly ScheduledGame[], hasScores: boolean): Entry[] {
  const [carried] = books.all('carried-record');
  if (!carried || hasScores) return strike(books.all('carried-record'));
  const games = gamesFor(carried.records, open);
  if (!games)
    throw new Unusable([
      'The wins and losses that were imported do not fit this schedule. It must be of the whole season, with the games already played.',
    ]);
  return [...strike([carried]), { type: 'carried-record', records: carried.records, games }];
}

export function planSchedule(app: App, office: Office, schedule: Schedule): Plan {
  const { books } = office;
  const spread = spreadOut(schedule);
  const fixtures = fixturesOf(books, spread.games);
  const kept = new Set(fixtures.map(({ old }) => old));
  const dropped = wholeSchedule(books).filter((game) => !kept.has(game));
  const added = fixtures.filter(({ old }) => !old);
  const relit = fixtures.filter(({ old, light }) => old && old.light !== light);
  const scoreOf = (game: ScheduledGame | undefined): string => score(game && books.outcome(game)?.runs);
  const scored = fixtures.filter(
    ({ old, runs }) => score(runs) !== scoreOf(old) && (runs || !(old && books.wasOpenedHere(old))),
  );
  const isSameGames = dropped.length + added.length + relit.length === 0;
  if (isSameGames && scored.length === 0 && (spread.september ?? books.september) === books.september) return NO_CHANGE;
  mustBeSound(books, fixtures);
  if (scored.length > 0) mustNotBeDrafting(app, office, 'An import of scores');

  const byFixture = numbered(books, fixtures);
  const games = fixtures.flatMap((fixture) => byFixture.get(fixture) ?? []);
  const september =
    spread.september ?? (isSameGames || books.hasPlayedHere ? books.september : usualSeptember(games, books.rules));
  const lengths = books.charter.teams.map(
    ({ code }) => games.filter(({ away, home }) => away === code || home === code).length,
  );
  const [fewest, most] = [Math.min(...lengths), Math.max(...lengths)];
  const settings =
    most === books.rules.games
      ? books.rules
      : withGames(books.rules, readLeaguePreset(books.charter.ruleset).settings, most);
  const open = fixtures.flatMap((each) =>
    each.runs || (each.old && isBegunForGood(books, each.old)) ? [] : (byFixture.get(each) ?? []),
  );
  const hasScores = scored.some(({ runs }) => runs);
  const touched = [...added, ...dropped, ...relit, ...scored].flatMap(({ away, home }) => [away, home]);
  const entries: Entry[] = [
    ...undrawPostseason(books),
    ...strike(books.all('schedule'), books.all('canceled')),
    { type: 'schedule', games, september, imported: true },
    ...scoreEntries(books, byFixture),
    ...carryRecord(books, open, hasScores),
  ];
  const tally = tallied({
    added: added.length,
    removed: dropped.length,
    'moved between day and night': relit.length,
    'with a new score': scored.length,
  });
  return {
    summary: `Schedule: ${count(games.length, 'game')} over ${count(games.at(-1)?.day ?? 0, 'day')}${tally && ` (${tally})`}.`,
    changes: [
      ...settingChanges(books.rules, settings),
      ...recordChanges(books, books.with(entries)),
      ...(september === books.september ? [] : [`September begins on day ${september}`]),
      ...added.map((game) => `Add ${keyOf(game)}${game.runs ? `, ${score(game.runs)}` : ''}`),
      ...relit.map((game) => `A ${game.light} game on ${keyOf(game)}`),
      ...scored.flatMap((game) =>
        game.old ? `Score of ${keyOf(game)}: ${scoreOf(game.old)} → ${score(game.runs)}` : [],
      ),
      ...dropped.map((game) => `Remove ${keyOf(game)}`),
    ],
    warnings: [
      fewest < most && `Teams have from ${fewest} to ${most} games. Usage limits go by ${most}.`,
      spread.doubleheaders > 0 &&
        `${count(spread.doubleheaders, 'doubleheader')}: each second game gets a league day of its own, and later days move on.`,
      hasScores &&
        books.all('carried-record').length > 0 &&
        'These scores take the place of the wins and losses that were imported as totals.',
    ].filter((warning) => warning !== false),
    touches: september === books.september ? [...new Set(touched)] : books.charter.teams.map(({ code }) => code),
    terms: { settings },
    entries,
  };
}
