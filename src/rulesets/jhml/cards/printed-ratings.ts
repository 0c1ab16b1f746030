import { FIELD_POSITIONS, type FieldPosition } from '../../../baseball/positions.js';
import { plainDashes, type RowReader } from '../../../game/row-reader.js';
import type { Card, Catching, StealRating } from '../card.js';
import { readNumbers, writeNumbers } from '../charts/spans.js';
import type { Gloves } from './gloves.js';

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number);
}

/** `*2-6,12/10 (15-8)`: the star, the totals for a lead, those for an out, and the two safe numbers. */
export function writeSteal(steal: StealRating | null): string {
  if (!steal) return '-/-';
  const { starred, lead, out, first, second } = steal;
  return `${starred ? '*' : ''}${writeNumbers(lead) || '-'}/${writeNumbers(out) || '-'} (${first}-${second})`;
}

export function readSteal(row: RowReader, column: string): StealRating | null {
  const text = plainDashes(row.text(column)).replaceAll(/\s/g, '');
  if (/^-\/-(\(\d+-\d+\))?$/.test(text)) return null;
  const [, star, leads = '', outs = '', first, second] = /^(\*?)([\d,-]+)\/([\d,-]+)\((\d+)-(\d+)\)$/.exec(text) ?? [];
  const [lead, out] = [leads, outs].map((totals) => (totals === '-' ? [] : readNumbers(totals, 2, 12)));
  const numbers = { first: Number(first), second: Number(second) };
  if (!lead || !out || !Object.values(numbers).every((number) => number >= 1 && number <= 20))
    throw row.fault(column, 'is not a steal rating. Write one such as "*2-6,12/10 (15-8)", or "-/-".');
  if (lead.some((total) => out.includes(total))) throw row.fault(column, 'has a total that is both a lead and an out.');
  return { starred: Boolean(star), lead, out, ...numbers };
}

/** `ss-2e14`, `lf-1(-3)e8`, `c-3(+1)e4 T-1-6 pb-2`; null if he is not rated there. */
export function writeGlove({ fielding, outfieldArm, catching }: Card, position: FieldPosition): string | null {
  const glove = fielding[position];
  if (!glove) return null;
  const arm = position === 'C' ? catching?.arm : position.endsWith('F') ? outfieldArm : null;
  const text = `${position.toLowerCase()}-${glove.range}${typeof arm === 'number' ? `(${signed(arm)})` : ''}e${glove.e}`;
  if (position !== 'C' || !catching) return text;
  return `${text} T-${catching.t > 1 ? `1-${catching.t}` : catching.t} pb-${catching.pb}`;
}

const GLOVE = /^(p|c|[123]b|ss|[lcr]f)-([1-5])(?:\(([+-]?\d)\))?e(\d{1,2})(?:t-(?:1-)?(\d{1,2})pb-(\d{1,2}))?$/;

export function readGloves(row: RowReader, column: string, allowed: readonly FieldPosition[]): Gloves {
  const gloves: Gloves = { fielding: {}, outfieldArm: null, catching: null };
  const fault = (cause: string): Error => row.fault(column, cause);
  for (const part of row.has(column) ? plainDashes(row.text(column)).toLowerCase().split(/[,;/]/) : []) {
    const [, name, range, armText, e, t, pb] = GLOVE.exec(part.replaceAll(/\s/g, '')) ?? [];
    const position = allowed.find((each) => each.toLowerCase() === name);
    if (!position || position in gloves.fielding) {
      const example = allowed.includes('P') ? 'p-2e10' : 'ss-2e14, lf-1(-3)e8, c-3(+1)e4 T-1-6 pb-2';
      throw fault(`cannot be read. Write each position once, as in "${example}".`);
    }
    gloves.fielding[position] = { range: Number(range), e: Number(e) };
    const arm = armText === undefined ? null : Number(armText) || 0;
    if (arm !== null && (arm < -6 || arm > 5)) throw fault('has an arm outside -6 to +5.');
    if (position === 'C') gloves.catching = catchingOf(arm, Number(t), Number(pb), fault);
    else if (t !== undefined || (arm !== null && !position.endsWith('F')))
      throw fault('gives an arm, T or pb to a position that has none.');
    else if (arm !== null && (gloves.outfieldArm ?? arm) !== arm)
      throw fault('has two outfield arms. One serves all three fields.');
    else gloves.outfieldArm ??= arm;
  }
  if (gloves.outfieldArm === null && FIELD_POSITIONS.some((each) => each.endsWith('F') && each in gloves.fielding))
    throw fault('needs an outfield arm, as in "lf-1(-3)e8".');
  return gloves;
}

function catchingOf(arm: number | null, t: number, pb: number, fault: (cause: string) => Error): Catching {
  if (arm !== null && t <= 20 && pb <= 20) return { arm, t, pb };
  throw fault('needs the catcher\'s arm, and T and pb up to 20, as in "c-3(+1)e4 T-1-6 pb-2".');
}
