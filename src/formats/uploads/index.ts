import { zipSync } from 'fflate';
import { Faults, InputError } from '../input-error.js';
import { labelOf, openFiles, tooLarge } from '../table/files.js';
import { MOST_ROWS, MOST_UPLOAD_BYTES } from '../table/limits.js';
import type { Format, TextFile } from './format.js';
import { roster } from './roster.js';
import { teams } from './teams.js';
import {
  type Clean,
  KINDS,
  type Kind,
  type NamedBytes,
  type Reading,
  type Upload,
  type UploadContext,
  type Values,
} from './types.js';

export { MOST_UPLOAD_BYTES } from '../table/limits.js';
export * from './types.js';

const MOST_FAULTS = 1000;

const FORMATS: { [K in Kind]?: Format<Values[K]> } = { teams, roster };

function formatOf<K extends Kind>(kind: K | undefined): Format<Values[K]> {
  const format = kind && FORMATS[kind];
  if (!format) throw new InputError(`Say which kind of file this is: ${Object.keys(FORMATS).join(', ')}.`);
  return format;
}

export function kindNamed(text: string): Kind | undefined {
  return KINDS.find((kind) => kind.replace(/s$/, '') === text.toLowerCase().replace(/s$/, ''));
}

/** Reads what somebody has brought. Bad input is never thrown: it comes back as faults. */
export async function readUpload({ files, kind, ...rest }: Upload): Promise<Reading> {
  const faults = new Faults(MOST_FAULTS);
  try {
    const large = files.find(({ bytes }) => bytes.length > MOST_UPLOAD_BYTES);
    if (large) throw new InputError(tooLarge(labelOf(large.name), MOST_UPLOAD_BYTES));
    const value = formatOf(kind).read({ ...rest, files: await openFiles(files, MOST_ROWS), faults });
    faults.throwIfAny();
    return { kind, value, notes: faults.notes } as Clean;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { faults: error.message.split('\n') };
  }
}

/** A value in its clean form, as the tables that hold it. */
export function writeTables<K extends Kind>(kind: K, value: Values[K], context: UploadContext): TextFile[] {
  return formatOf(kind).write(value, context);
}

/** One file that `readUpload` reads back unchanged: a table, or a zip of several. */
export function writeUpload<K extends Kind>(kind: K, value: Values[K], context: UploadContext): NamedBytes {
  const files = writeTables(kind, value, context).map(({ name, text }) => ({ name, bytes: Buffer.from(text) }));
  const [only, other] = files;
  if (only && !other) return only;
  return { name: `${kind}.zip`, bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))) };
}
