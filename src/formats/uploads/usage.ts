import { innings } from '../../game/wording.js';
import { readInnings } from '../table/cells.js';
import { typedBefore } from '../table/mangled.js';
import type { TableSpec } from '../table/read.js';
import { writeTable } from '../table/write.js';
import { ANY_PLAYER_COLUMN, PLAYER_COLUMNS, PlayerFinder } from './finders.js';
import { byText, type Format } from './format.js';
import { countUpTo, fitOf, onceEach, pickFile, rowsOf } from './rows.js';
import type { UsageLine } from './types.js';

const NAMES = /\b(usage|batting|pitching|stats|statistics)\b/;
const TABLE: TableSpec = {
  columns: {
    ...PLAYER_COLUMNS,
    player: [...(PLAYER_COLUMNS.player ?? []), 'batter', 'hitter', 'pitcher'],
    // A sheet with both "AB used" and "AB" has the card's own figure in the second.
    'at-bats': ['AB used', 'at-bats used', 'used AB', 'AB', 'ABs'],
    innings: ['IP used', 'innings used', 'used IP', 'IP', 'inn', 'innings pitched'],
    starts: ['GS', 'games started'],
  },
  required: [],
  anyOf: [ANY_PLAYER_COLUMN, ['at-bats', 'innings']],
};
const MOST_AT_BATS = 2000;
const MOST_OUTS = 3000;
const MOST_STARTS = 200;

/** Where a point marks a date, a spreadsheet makes "6.2" the sixth of February. */
function readOuts(text: string): number | null {
  const typed = typedBefore(text).map((range) => range.replace('-', '.'));
  const [restored, other] = new Set(typed.filter((each) => /^\d+\.[12]$/.test(each)).map(readInnings));
  const outs = readInnings(text) ?? (other === undefined && /^\d+\.|^\d{4}-/.test(text) ? restored : null) ?? null;
  return outs !== null && outs <= MOST_OUTS ? outs : null;
}

export const usage: Format<UsageLine[]> = {
  names: NAMES,
  tables: () => [TABLE],

  /** Batters and pitchers may have a sheet each. */
  read(job) {
    const players = new PlayerFinder(job.context.cards);
    const fitting = job.files.filter((file) => fitOf(file, TABLE).missing === 0);
    const lines = new Map<string, UsageLine>();
    const [hasBatted, hasPitched] = [onceEach('at-bats'), onceEach('innings')];
    for (const file of fitting.length > 0 ? fitting : [pickFile(job.files, TABLE, NAMES)]) {
      for (const row of rowsOf({ ...job, files: [file] }, TABLE, NAMES, true)) {
        const player = players.find(row);
        const atBats = row.read('at-bats', countUpTo(MOST_AT_BATS), 'at-bats as a whole number, such as 412');
        const outs = row.read('innings', readOuts, 'innings, such as 6.2 or 6 2/3');
        // Among batters, GS is games started in the field, or grand slams.
        const starts =
          outs === null && row.text('at-bats')
            ? null
            : row.read('starts', countUpTo(MOST_STARTS), 'starts as a whole number');
        if (!player) continue;
        const line = lines.get(player.id) ?? { player: player.id, row: row.number };
        if (atBats) hasBatted(row, player.id, player.name);
        if (outs || starts) hasPitched(row, player.id, player.name);
        // A zero on one sheet does not wipe out his figure on the other.
        if (atBats !== null) line.atBats ||= atBats;
        if (outs !== null) line.outs ||= outs;
        if (starts !== null) line.starts ||= starts;
        lines.set(player.id, line);
      }
    }
    return [...lines.values()];
  },

  write(lines, { cards }) {
    const players = new PlayerFinder(cards);
    const rows = lines
      .map(({ player, atBats, outs, starts }) => ({
        player: players.label(player),
        'at-bats': atBats,
        innings: outs === undefined ? '' : innings(outs),
        starts,
      }))
      .sort((a, b) => byText(a.player, b.player));
    return [{ name: 'usage.csv', text: writeTable(['player', 'at-bats', 'innings', 'starts'], rows) }];
  },
};
