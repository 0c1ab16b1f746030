export type StorageFault = 'full' | 'locked' | 'damaged' | 'unwritable';

const KINDS: Record<string, StorageFault> = {
  FULL: 'full',
  BUSY: 'locked',
  LOCKED: 'locked',
  CORRUPT: 'damaged',
  NOTADB: 'damaged',
  IOERR: 'unwritable',
  READONLY: 'unwritable',
  CANTOPEN: 'unwritable',
};

/** What is wrong with the database's file or disk, if that is an error's cause. */
export function storageFault(error: unknown): StorageFault | undefined {
  if (!(error instanceof Error)) return undefined;
  const kind = /^SQLITE_([A-Z]+)/.exec(String((error as { code?: unknown }).code))?.[1];
  return kind ? KINDS[kind] : storageFault(error.cause);
}

/** Whether an error means that nothing can be saved for now. Damage may be confined to one game. */
export function stopsAllWrites(error: unknown): boolean {
  const fault = storageFault(error);
  return fault !== undefined && fault !== 'damaged';
}
