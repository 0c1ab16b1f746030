import { FIELD_POSITIONS } from '../../../baseball/positions.js';
import type { Notation, PlayerRows, Row } from '../../../game/notation.js';
import { plainDashes, RowReader } from '../../../game/row-reader.js';
import {
  BATTER_RESULTS,
  type Bands,
  type BatterCard,
  CATCHER_ARMS,
  type Card,
  CHTS,
  CLUTCH_RESULTS,
  GRADES,
  PITCHER_RESULTS,
  type PitcherCard,
  SAC_RATINGS,
} from '../card.js';
import type { StatisPro } from '../parts.js';
import { readRange } from '../random-number.js';
import { printedRanges, readBands } from './ranges.js';

const AUTOMATIC_STEALS = { '2nd': 'second', '2nd and 3rd': 'second-and-third', 'next base': 'next' } as const;
const STEAL_WORDS = Object.keys(AUTOMATIC_STEALS) as (keyof typeof AUTOMATIC_STEALS)[];

type ColumnOf = (result: string) => string;
const mainColumn: ColumnOf = (result) => result;
const clutchColumn: ColumnOf = (result) => `BD ${result}`;
/** A pitcher's PB column is his control, so the result is spelled out. */
const pitcherColumn: ColumnOf = (result) => (result === 'PB' ? 'Passed ball' : result);

const BATTING = [
  'CHT',
  'OBR',
  'SP',
  'SAC',
  'H&R',
  'INJ',
  'Auto steal',
  ...BATTER_RESULTS,
  ...CLUTCH_RESULTS.map(clutchColumn),
];

class Cells extends RowReader {
  bands<Result extends string>(results: readonly Result[], columnOf: ColumnOf, whole: boolean): Bands<Result> {
    const isRange = (result: Result): boolean =>
      !this.has(columnOf(result)) || readRange(plainDashes(this.text(columnOf(result)))) !== null;
    return readBands(
      results,
      (result) => this.text(columnOf(result)),
      whole,
      (result, cause) => this.fault(columnOf(result), cause, isRange(result) ? results.map(columnOf) : []),
    );
  }
}

function writeBands(bands: Bands<string>, columnOf: ColumnOf): Row {
  const row: Record<string, string> = {};
  for (const [result, range] of printedRanges(bands)) {
    row[columnOf(result)] = [row[columnOf(result)], range].filter(Boolean).join(', ');
  }
  return row;
}

function writeBatting(card: BatterCard): Row {
  return {
    CHT: card.cht,
    OBR: card.obr,
    SP: card.sp,
    SAC: card.sac,
    'H&R': String(card.hitAndRun),
    INJ: String(card.inj),
    'Auto steal': STEAL_WORDS.find((words) => AUTOMATIC_STEALS[words] === card.automaticSteal) ?? '',
    ...writeBands(card.bands, mainColumn),
    ...writeBands(card.clutch, clutchColumn),
  };
}

function readBatting(cells: Cells): BatterCard {
  return {
    cht: cells.choice('CHT', CHTS),
    obr: cells.choice('OBR', GRADES),
    sp: cells.choice('SP', GRADES),
    sac: cells.choice('SAC', SAC_RATINGS),
    hitAndRun: cells.number('H&R', 0, 2) as BatterCard['hitAndRun'],
    inj: cells.number('INJ', 0, 8),
    automaticSteal: cells.has('Auto steal') ? AUTOMATIC_STEALS[cells.choice('Auto steal', STEAL_WORDS)] : null,
    bands: cells.bands(BATTER_RESULTS, mainColumn, true),
    clutch: cells.bands(CLUTCH_RESULTS, clutchColumn, false),
  };
}

function readPitching(cells: Cells): PitcherCard {
  const [, low = 0, high = 0] = (/^(\d{1,2})-(\d{1,2})$/.exec(plainDashes(cells.text('PB'))) ?? []).map(Number);
  if (low < 2 || high < low || high > 12)
    throw cells.fault('PB', 'is not a PB rating. Write a range within 2-12, such as 2-7.');
  const [sr, rr] = [cells.number('SR', 0, 99), cells.number('RR', 0, 99)];
  if (sr + rr === 0)
    throw cells.fault('RR', 'with an SR of 0 means that he may never pitch. Raise one of them.', ['SR', 'RR']);
  return {
    pb: [low, high],
    sr,
    rr,
    inj: cells.number('INJ', 0, 8),
    bands: cells.bands(PITCHER_RESULTS, pitcherColumn, true),
  };
}

function readGloves(cells: Cells): Card['fielding'] {
  const gloves: Card['fielding'] = {};
  for (const part of cells.has('Fielding') ? cells.text('Fielding').toUpperCase().split(/[,;/]/) : []) {
    const [, name, e, cd] = /^\s*(\d?[A-Z]+?)[\s:]*E\s*(10|\d)\s*CD\s*([1-4])\s*$/.exec(part) ?? [];
    const positions = FIELD_POSITIONS.filter(
      (each) => each !== 'P' && (each === name || (name === 'OF' && each.endsWith('F'))),
    );
    if (positions.length === 0 || positions.some((position) => position in gloves)) {
      throw cells.fault(
        'Fielding',
        'cannot be read. Write each position once, with E0 to E10 and CD1 to CD4: "SS E3 CD2, 2B E4 CD1".',
      );
    }
    for (const position of positions) gloves[position] = { e: Number(e), cd: Number(cd) };
  }
  return gloves;
}

function writePlayer({ batter, pitcher, fielding, outfieldArm, catcherArm }: Card): PlayerRows {
  const { P: onMound = { e: 10, cd: 1 }, ...gloves } = fielding;
  const rows: PlayerRows = {};
  if (batter) {
    rows.batter = {
      ...writeBatting(batter),
      Fielding: Object.entries(gloves)
        .map(([position, { e, cd }]) => `${position} E${e} CD${cd}`)
        .join(', '),
      'Outfield T': String(outfieldArm ?? ''),
      'Catcher T': catcherArm ?? '',
    };
  }
  if (pitcher) {
    const { pb, sr, rr, inj, bands } = pitcher;
    const ratings = {
      PB: pb.join('-'),
      SR: String(sr),
      RR: String(rr),
      INJ: String(inj),
      E: String(onMound.e),
      CD: String(onMound.cd),
    };
    rows.pitcher = { ...ratings, ...writeBands(bands, pitcherColumn) };
  }
  return rows;
}

function readPlayer(rows: PlayerRows): Card {
  const batter = rows.batter && new Cells('batter', rows.batter);
  const pitcher = rows.pitcher && new Cells('pitcher', rows.pitcher);
  return {
    batter: batter ? readBatting(batter) : null,
    pitcher: pitcher ? readPitching(pitcher) : null,
    fielding: {
      ...(pitcher && { P: { e: pitcher.number('E', 0, 10), cd: pitcher.number('CD', 1, 4) } }),
      ...(batter && readGloves(batter)),
    },
    outfieldArm: batter?.has('Outfield T') ? batter.number('Outfield T', 1, 5, 'T') : null,
    catcherArm: batter?.has('Catcher T') ? batter.choice('Catcher T', CATCHER_ARMS, 'T') : null,
  };
}

export const notation: Notation<StatisPro> = {
  columns: {
    batter: [...BATTING, 'Fielding', 'Outfield T', 'Catcher T'],
    pitcher: ['PB', 'SR', 'RR', 'INJ', 'E', 'CD', ...PITCHER_RESULTS.map(pitcherColumn)],
    club: BATTING,
    park: [],
  },
  writePlayer,
  readPlayer,
  writeClub: ({ pitchersBatting }) => writeBatting(pitchersBatting),
  readClub: (row) => ({ pitchersBatting: readBatting(new Cells('club', row)) }),
  writePark: () => ({}),
  readPark: () => null,
};
