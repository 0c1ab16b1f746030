import { z } from 'zod';
import type { Target } from '../../../baseball/play.js';
import { BASE_STATES, BASES, type Base, type BaseState } from '../../../baseball/situation.js';
import type { Moves } from '../../../baseball/sketch.js';
import { chartFile } from '../../../game/chart-file.js';
import { OUT_CODE } from './deck-chart.js';
import { strayKey } from './lookup.js';

export type OutResult =
  | { type: 'out' | 'single'; runners: Moves }
  /** A runner is out at `at`, and on a double play the batter too. */
  | { type: 'force' | 'double-play'; at: Target }
  | { type: 'doubled-off'; base: Base }
  | { type: 'option' | 'rundown' | 'foul' };

export interface OutCell {
  result: OutResult;
  /** The runner on this base also moves up if his OBR is among these. */
  runner?: { base: Base; obr: string };
  /** A batter of these OBRs beats the relay. */
  beatsRelay?: string;
  /** The result instead, for a fielder of this CD or better. */
  clutch?: { cd: number; result: OutResult };
}

export type OutGrid = Record<string, Partial<Record<BaseState, OutCell>>>;

const NAMED: Record<string, OutResult> = {
  hold: { type: 'out', runners: 0 },
  adv: { type: 'out', runners: 1 },
  OPT: { type: 'option' },
  RUNDOWN: { type: 'rundown' },
  FOUL: { type: 'foul' },
};

function readResult(text: string): OutResult | null {
  if (Object.hasOwn(NAMED, text)) return NAMED[text] ?? null;
  const last = text.endsWith('H') ? 4 : Number(text.at(-1));
  if (/^r[1-3](\+r[1-3])*$/.test(text)) {
    const up = (base: Base): number => Number(text.includes(`r${base}`));
    return { type: 'out', runners: [up(1), up(2), up(3)] };
  }
  if (/^(FC|DP)[23H]$/.test(text)) return { type: text.startsWith('FC') ? 'force' : 'double-play', at: last as Target };
  if (/^S[1-3]$/.test(text)) return { type: 'single', runners: last };
  return /^OFF[1-3]$/.test(text) ? { type: 'doubled-off', base: last as Base } : null;
}

function readCell(text: string): OutCell | null {
  const [main = '', rider, extra] = text.split(',').map((part) => part.trim());
  const result = readResult(main);
  if (!result || extra !== undefined) return null;
  if (rider === undefined) return { result };
  const [, name = '', value = ''] = /^(\w+):(.+)$/.exec(rider) ?? [];
  const instead = /^cd[1-4]$/.test(name) && readResult(value);
  if (instead) return { result, clutch: { cd: Number(name[2]), result: instead } };
  if (!/^[A-E]+$/.test(value)) return null;
  if (name === 'bat') return { result, beatsRelay: value };
  return /^r[1-3]$/.test(name) ? { result, runner: { base: Number(name[1]) as Base, obr: value } } : null;
}

/** The bases on which a cell expects to find runners. */
function basesNeeded({ result, runner, clutch }: OutCell): number[] {
  const needs = (each?: OutResult): number[] => {
    if (each?.type === 'force' || each?.type === 'double-play') return [each.at - 1];
    if (each?.type === 'doubled-off') return [each.base];
    return each?.type === 'option' ? [3] : each?.type === 'rundown' ? [1, 3] : [];
  };
  return [...needs(result), ...needs(clutch?.result), ...BASES.filter((base) => base === runner?.base)];
}

const cell = z.string('This cell is missing, or is not text').transform((text, context): OutCell => {
  const read = readCell(text);
  if (!read) context.addIssue(`"${text}" is not an out chart cell`);
  return read ?? z.NEVER;
});

function grid(states: readonly BaseState[]): z.ZodType<OutGrid> {
  const row = z.record(z.enum(states), cell).superRefine((cells, context) => {
    for (const [state, each] of Object.entries(cells)) {
      const empty = basesNeeded(each).find((base) => !state.includes(String(base)));
      if (empty) context.addIssue(`The cell for ${state} needs a runner on base ${empty}`);
    }
  });
  return z.record(z.string().regex(OUT_CODE), row, strayKey('Not an out code'));
}

/** There is no column for empty bases, where the batter is just out. `in` holds the rows that differ with the infield in. */
export const outChart = chartFile({
  back: grid(BASE_STATES.filter((state) => state !== '---')),
  in: grid(BASE_STATES.filter((state) => state.includes('3'))),
});
