import { FIELD_POSITIONS } from '../../baseball/positions.js';
import type { FieldingSeason, PlayerSeason } from '../../game/season.js';
import type { TableRow } from '../table/row.js';
import type { SeasonRows } from './season-rows.js';
import { total, totals } from './stints.js';

const OUTFIELD = ['LF', 'CF', 'RF'] as const;
/** A little short of a whole game, for the years before innings in the field were counted. */
const OUTS_PER_GAME = 25;

function fieldingLine(rows: readonly TableRow[]): FieldingSeason {
  return {
    ...totals(rows, ['G', 'PO', 'A', 'E', 'DP', 'PB', 'SB', 'CS']),
    outs: total(rows, 'InnOuts', (row) => total([row], 'G') * OUTS_PER_GAME),
  };
}

/** His games in left, center and right, from whichever table has them; failing all, the same in each. */
function outfieldGames({ Appearances, FieldingOF }: SeasonRows): number[] {
  const known = [
    ['G_lf', 'G_cf', 'G_rf'].map((column) => total(Appearances, column)),
    ['Glf', 'Gcf', 'Grf'].map((column) => total(FieldingOF, column)),
  ];
  return known.find((games) => games.some(Boolean)) ?? [1, 1, 1];
}

function shareOf(line: FieldingSeason, share: number): FieldingSeason {
  const entries = Object.entries(line).map(([key, count]) => [key, Math.round(count * share)]);
  return { ...(Object.fromEntries(entries) as FieldingSeason), G: Math.max(1, Math.round(line.G * share)) };
}

/** One player's fielding. The outfield comes whole, split, or both, and must be counted only once. */
export function fieldingLines(own: SeasonRows): PlayerSeason['fielding'] {
  const at = (rows: readonly TableRow[], position: string): TableRow[] =>
    rows.filter((row) => row.text('POS').toUpperCase() === position);
  const fielding: PlayerSeason['fielding'] = {};
  for (const position of FIELD_POSITIONS) {
    const rows = [at(own.FieldingOFsplit, position), at(own.Fielding, position)].find((each) => each.length > 0);
    if (rows) fielding[position] = fieldingLine(rows);
  }
  if (fielding.P) fielding.P.outs = total(own.Pitching, 'IPouts');

  const outfield = at(own.Fielding, 'OF');
  if (outfield.length === 0 || OUTFIELD.some((position) => fielding[position])) return fielding;
  const whole = fieldingLine(outfield);
  const games = outfieldGames(own);
  const allGames = games.reduce((sum, each) => sum + each);
  for (const [index, position] of OUTFIELD.entries()) {
    const share = (games[index] ?? 0) / allGames;
    if (share > 0) fielding[position] = shareOf(whole, share);
  }
  return fielding;
}
