import { z } from 'zod';
import { chartFile } from '../../../game/chart-file.js';
import { CELLS, GRADES, SKIES, TIMES, WALLS } from '../card.js';
import { faultInXChances, readCell } from '../cell.js';
import { errorChart, groundBallChart, rangeChart } from './fielding.js';
import { byRange, spans } from './spans.js';

const BUNTS = ['single', 'sacrifice', 'lead runner out', 'popout', 'double play'] as const;
export type BuntResult = (typeof BUNTS)[number];
const HIT_AND_RUN = ['SINGLE**', 'groundout', 'swing and miss', 'popout', 'lineout'] as const;
export const HITTING_CARDS = 8;

const upTo20 = z.int().min(0).max(20);
const adjustment = z.int().min(-20).max(20);
const count = z.int().min(0);
const dot = z.int().min(1).max(9);
const share = z.number().min(0).max(1);
const ratio = z.number().min(0.25).max(4);

const cell = z.string().superRefine((text, context) => {
  const read = readCell(text);
  if (typeof read === 'string') context.addIssue(read);
});
const columns = z.array(cell).length(CELLS);
const pitchingColumns = columns.superRefine((cells, context) => {
  const fault = context.issues.length === 0 && faultInXChances(cells);
  if (fault) context.addIssue(fault);
});

const sky = z.strictObject({ singles: adjustment, homers: adjustment, skies: z.array(z.string().max(100)).min(1) });
const forecast = z.tuple([upTo20, upTo20]).refine(([good, average]) => good <= average, 'Good comes before average');
const buntColumns = z.record(z.enum(GRADES), spans(BUNTS, 1, 36));
const injuryDays = z.union([z.enum(['OK', 'REM']), z.int().min(1)]);

/** The keys are the names of the files in data/jhml. */
export const charts = z.object({
  range: rangeChart,
  errors: errorChart,
  'ground-balls': groundBallChart,
  running: chartFile({
    twoOut: adjustment,
    held: adjustment,
    notHeld: adjustment,
    trailing: adjustment,
    toThirdFromLeft: adjustment,
    toThirdFromRight: adjustment,
    homeOnFly: adjustment,
    decide: adjustment,
  }),
  steals: chartFile({
    batteryLimit: upTo20,
    heldWithLead: adjustment,
    heldWithoutLead: adjustment,
    wildThrowThrough: upTo20,
    dashNumber: upTo20,
    homeLead: z.array(z.int().min(2).max(12)),
    home: adjustment,
  }),
  blocking: chartFile({ safeThrough: byRange(upTo20) }),
  robbing: chartFile({
    homerThrough: byRange(upTo20),
    highWalls: z.record(z.string(), z.array(z.enum(WALLS))),
  }),
  bunts: chartFile({ sacrifice: buntColumns, squeeze: buntColumns }),
  'hit-and-run': chartFile({
    grades: z.record(z.enum(GRADES).exclude(['E']), spans(HIT_AND_RUN, 1, 36)),
    neverStrikeOut: z.array(z.enum(GRADES)),
  }),
  injuries: chartFile({
    days: z.array(injuryDays).length(20),
    ironHitter: z.strictObject({ days: count, atBatsAndWalks: count, games: count }),
    starredPitcherDays: count,
  }),
  'relief-rest': chartFile({ rows: z.array(z.strictObject({ fromOuts: count, days: count })), beforeStart: count }),
  'starter-rest': chartFile({ rows: z.array(z.strictObject({ fromOuts: count, starred: count, others: count })) }),
  weather: chartFile({
    forecasts: z.record(z.enum(TIMES), forecast),
    kinds: z.record(z.enum(SKIES), sky),
    roofs: z.array(z.string()),
  }),
  'shared-cards': chartFile({
    hitting: z.array(columns).length(HITTING_CARDS),
    pitching: z.strictObject({
      starter: dot,
      relief: dot,
      hold: adjustment,
      wp: upTo20,
      bk: upTo20,
      cells: pitchingColumns,
    }),
  }),
  'card-making': chartFile({
    /** Each rate against the opposite hand, over the rate against the same one. */
    platoon: z.record(z.enum(['single', 'double', 'triple', 'homer', 'walk', 'hbp', 'strikeout']), ratio),
    /** A man's real split is mixed with this many plate appearances of the usual one. */
    splitSample: count,
    /** A season shorter than this many plate appearances is filled out with those of other part-timers. */
    fullSample: count,
    /** The share of plate appearances that come against a tired pitcher. */
    tiredShare: share,
  }),
});

export type Charts = z.infer<typeof charts>;
