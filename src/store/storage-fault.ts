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

export function sqliteCode(error: unknown): string | undefined {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  if (typeof code === 'string' && code.startsWith('SQLITE_')) return code;
  // Drizzle wraps the driver's error.
  return cause ? sqliteCode(cause) : undefined;
}

/** What is wrong with the database's file or disk, if that is an error's cause. */
export function storageFault(error: unknown): StorageFault | undefined {
  const [, kind = ''] = sqliteCode(error)?.split('_') ?? [];
  return KINDS[kind];
}

/** Whether an error means that nothing can be saved for now. Damage may be confined to one game. */
export function stopsAllWrites(error: unknown): boolean {
  const fault = storageFault(error);
  return fault !== undefined && fault !== 'damaged';
}
