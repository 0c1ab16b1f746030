import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError, withFile } from '../input-error.js';
import { MOST_BYTES } from '../table/limits.js';
import { readBytes } from '../table/read.js';
import { REQUIRED_TABLES, TABLES, type TableName } from './tables.js';

export interface TableFile {
  path: string;
  read(): Uint8Array;
}

/** The tables of one copy of the database. */
export type Release = Partial<Record<TableName, TableFile>>;

const DEEPEST_FOLDER = 4;
const MOST_FILES_LISTED = 30;
/** What archivers and tools leave beside the real files. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX|node_modules)/;

function filesInFolder(folder: string, depth: number): TableFile[] {
  const names = withFile(folder, 'read', () => readdirSync(folder)).filter((name) => !CLUTTER.test(name));
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const isFolder = withFile(path, 'read', () => statSync(path, { throwIfNoEntry: false }))?.isDirectory();
    if (!isFolder) return [{ path, read: () => readBytes(path) }];
    return depth < DEEPEST_FOLDER ? filesInFolder(path, depth + 1) : [];
  });
}

function filesInZip(zip: string): TableFile[] {
  const bytes = readBytes(zip);
  const unzip = (filter: (name: string, size: number) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter: ({ name, originalSize }) => filter(name, originalSize) });
    } catch {
      throw new InputError(
        `${zip} is neither a folder nor a sound zip file. Give the folder of Lahman's CSV files, or download the zip again.`,
      );
    }
  };
  const sizes = new Map<string, number>();
  unzip((name, size) => {
    if (!name.endsWith('/') && !CLUTTER.test(name)) sizes.set(name, size);
    return false;
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MOST_BYTES) {
    throw new InputError(
      `${zip} unpacks to more than ${MOST_BYTES / 2 ** 20} MB. Use Lahman's CSV download, or unpack it yourself and give the folder.`,
    );
  }
  return [...sizes.keys()].sort().map((name) => ({
    path: join(zip, name.replaceAll('\\', '/')),
    read: () => unzip((each) => each === name)[name] ?? new Uint8Array(),
  }));
}

function tableIn({ path }: TableFile): TableName | undefined {
  const stem = /^(.*)\.(csv|tsv|txt)$/.exec(basename(path).toLowerCase())?.[1];
  // People was called Master until 2017.
  if (stem === 'master') return 'People';
  return (Object.keys(TABLES) as TableName[]).find((table) => table.toLowerCase() === stem);
}

function missingTables(source: string, missing: readonly string[], files: readonly TableFile[]): InputError {
  const names = [...new Set(files.map(({ path }) => basename(path)))];
  const listed = names.slice(0, MOST_FILES_LISTED).join(', ') + (names.length > MOST_FILES_LISTED ? ', ...' : '');
  return new InputError(
    `${source} has no ${missing.map((table) => `${table}.csv`).join(', ')}. ${names.length > 0 ? `It holds: ${listed}` : 'It is empty'}. ` +
      'Give the folder or zip of the comma-delimited download from sabr.org/lahman-database.',
  );
}

/** Every copy of the database in a folder or zip: each folder that has the tables needed. */
export function findReleases(source: string): Release[] {
  const isFolder = withFile(source, 'read', () => statSync(source)).isDirectory();
  const files = isFolder ? filesInFolder(source, 0) : filesInZip(source);
  const folders = new Map<string, Release>();
  // In this order, People.csv replaces Master.csv, and a .csv any other ending.
  const isCsv = (file: TableFile): number => Number(/\.csv$/i.test(file.path));
  for (const file of files.toSorted((a, b) => isCsv(a) - isCsv(b))) {
    const table = tableIn(file);
    if (table) folders.set(dirname(file.path), { ...folders.get(dirname(file.path)), [table]: file });
  }
  const lacks = (release: Release): TableName[] => REQUIRED_TABLES.filter((table) => !release[table]);
  const releases = [...folders.values()].sort((a, b) => lacks(a).length - lacks(b).length);
  const whole = releases.filter((release) => lacks(release).length === 0);
  if (whole.length === 0) throw missingTables(source, lacks(releases[0] ?? {}), files);
  return whole;
}
