import {
  type Kind,
  type NamedBytes,
  readUpload,
  type Upload,
  type UploadContext,
} from '../../formats/uploads/index.js';
import type { Brought } from './planning.js';

/** All of it is plain data, to be sent to another thread. */
export interface ReadingJob extends Pick<Upload, 'season' | 'dates'> {
  files: NamedBytes[];
  kind?: Kind;
  /** The league's; or, where there is none, one for each ruleset that the cards may be for. */
  contexts: UploadContext[];
}

export type Read = { brought: Brought } | { faults: string[] };

export async function readFiles({ contexts, ...upload }: ReadingJob): Promise<Read> {
  const whole: Extract<Brought, { kind: 'sets' }> = { kind: 'sets', sets: [], notes: [] };
  const failures: string[][] = [];
  for (const context of contexts) {
    const reading = await readUpload({ ...upload, context });
    if ('faults' in reading) {
      failures.push(reading.faults);
      continue;
    }
    if (reading.kind !== 'lahman' && (reading.kind !== 'cards' || reading.value.players)) return { brought: reading };
    const set = reading.kind === 'lahman' ? reading.value : reading.value.set;
    if (!whole.sets.some(({ rules }) => rules === set.rules)) whole.sets.push(set);
    whole.notes = [...new Set([...whole.notes, ...reading.notes])];
  }
  return whole.sets.length > 0 ? { brought: whole } : { faults: [...new Set(failures.flat())] };
}
