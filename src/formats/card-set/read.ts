import { join } from 'node:path';
import { BATTERS } from '../../baseball/lineup.js';
import { type CardSet, type Club, clubName } from '../../game/cards.js';
import type { Notation } from '../../game/notation.js';
import type { Ruleset } from '../../game/ruleset.js';
import { Faults, InputError, quoted } from '../input-error.js';
import { matchNames, nearestNames } from '../names.js';
import { readYesNo } from '../table/cells.js';
import type { TableRow } from '../table/row.js';
import { readCard } from './card-cells.js';
import { readCardSetHeader, readSetFile } from './header.js';
import { FILES, type Sheet, tableOf } from './layout.js';
import { readPlayers } from './read-players.js';

/** Enough for every position but the pitcher's. */
const FEWEST_BATTERS = BATTERS - 1;
const CODE = /^[A-Z0-9]{1,8}$/;

/** Its park and players come later, from their own files. */
function readClub(row: TableRow, notation: Notation): Club {
  const code = row.text('Team').toUpperCase();
  if (!CODE.test(code))
    row.fault('Team', `${quoted(code)} cannot be a club's code. Use up to 8 letters and digits, such as BOS.`);
  const [city, nickname] = [row.name('City'), row.name('Nickname')];
  if (!city && !nickname) row.fault('Nickname', 'the club has no name. Give it a city, a nickname or both.');
  return {
    code,
    city,
    nickname,
    division: row.name('Division'),
    dh: row.read('DH', readYesNo, 'yes or no') ?? false,
    park: { name: '', card: null },
    card: readCard({ club: row }, notation.columns, ({ club = {} }) => notation.readClub(club))?.card,
    players: [],
  };
}

/** A row may name its club by code, city or nickname. */
function clubFinder(clubs: readonly Club[]): (row: TableRow) => Club | null {
  const namesOf = (club: Club): string[] => [club.code, clubName(club), club.city, club.nickname];
  const codes = (some: readonly Club[]): string => some.map(({ code }) => code).join(', ');
  return (row) => {
    const typed = row.text('Team');
    const byCode = clubs.find(({ code }) => code === typed.toUpperCase());
    if (byCode) return byCode;
    // Anything as short as a code is a code, and not the start of some city's name.
    const found = typed.length > 3 ? matchNames(typed, clubs, namesOf) : [];
    if (found.length === 1) return found[0] ?? null;
    const near = nearestNames(typed, clubs, namesOf);
    const cause = found.length > 1 ? 'fits several clubs' : `is not in ${FILES.club}`;
    row.fault(
      'Team',
      `${quoted(typed)} ${cause}. Write one of: ${codes([found, near].find((some) => some.length > 0) ?? clubs)}.`,
    );
    return null;
  };
}

function readParks(rows: readonly TableRow[], notation: Notation, clubIn: (row: TableRow) => Club | null): void {
  for (const row of rows) {
    const club = clubIn(row);
    const card = readCard({ park: row }, notation.columns, ({ park = {} }) => notation.readPark(park))?.card;
    if (club?.park.name) row.fault('Team', `${club.code} already has a park, ${club.park.name}. Remove one.`);
    else if (club) club.park = { name: row.name('Park') || 'Home park', card };
  }
}

/** Reads a folder that `writeCardSet` made, or a person typed. */
export function readCardSet(folder: string, findRuleset: (id: string) => Ruleset | undefined): CardSet {
  const header = readCardSetHeader(folder);
  const ruleset = findRuleset(header.rules);
  if (!ruleset) {
    throw new InputError(
      `${join(folder, FILES.set)}, column Rules: Dugout has no rules called ${quoted(header.rules)}. Correct the name, or upgrade Dugout.`,
    );
  }
  const { notation } = ruleset;
  const faults = new Faults();
  const rowsOf = (sheet: Sheet): TableRow[] => readSetFile(folder, FILES[sheet], tableOf(sheet, notation), faults);

  const clubRows = new Map<Club, TableRow>();
  const clubs: Club[] = [];
  for (const row of rowsOf('club')) {
    const club = readClub(row, notation);
    if (clubs.some(({ code }) => code === club.code))
      row.fault('Team', `${club.code} is listed twice. Give each club its own code.`);
    else {
      clubs.push(club);
      clubRows.set(club, row);
    }
  }
  if (clubs.length === 0) {
    faults.add({ file: join(folder, FILES.club) }, 'there are no clubs. Add a row for each.');
    faults.throwIfAny();
  }
  const clubIn = clubFinder(clubs);
  readParks(rowsOf('park'), notation, clubIn);
  readPlayers({ batter: rowsOf('batter'), pitcher: rowsOf('pitcher') }, ruleset, clubIn);
  // A club that is short only because some of its cards were refused is no further fault.
  faults.throwIfAny();

  for (const [{ code, park, players }, row] of clubRows) {
    if (!park.name) row.fault('Team', `${code} has no park. Add a row for it to ${FILES.park}.`);
    const reports = players.map((player) => ruleset.scout(player));
    const batters = reports.filter(({ batting }) => batting).length;
    if (batters < FEWEST_BATTERS) {
      row.fault(
        'Team',
        `${code} has ${batters} batters, and needs ${FEWEST_BATTERS}. Add more to ${FILES.batter}, or remove the club.`,
      );
    }
    if (!reports.some(({ pitching }) => pitching?.starts)) {
      row.fault('Team', `${code} has no pitcher who may start. Add one to ${FILES.pitcher}.`);
    }
  }
  faults.throwIfAny();
  return { ...header, rules: ruleset.id, clubs };
}
