import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { writeFact } from '../../src/store/facts.js';
import { backUp, backUpDaily } from '../../src/store/file/backups.js';
import { restore } from '../../src/store/file/restore.js';
import { crashedAfter, damage, databaseWith, FROM_THE_FUTURE, oldDatabase, scratchPath, wordIn } from './files.js';

const june = (day) => Date.UTC(2026, 5, day);
const backupsOf = (path) => readdirSync(join(dirname(path), 'backups')).sort();
const NEW_WORD = "update facts set value = 'in the log' where name = 'word'";

function holding(text) {
  const path = scratchPath();
  writeFileSync(path, text);
  return path;
}

describe('a backup', () => {
  it('holds what is committed, and nothing of a move in mid-transaction', () => {
    const [path, file] = [databaseWith('first'), scratchPath('copy')];
    const db = openDatabase(path);
    writeFact(db, 'word', 'committed');
    db.$client.exec('begin immediate');
    writeFact(db, 'word', 'half done');
    backUp(path, file);
    db.$client.close();
    expect(readdirSync(dirname(file))).toEqual(['copy']);
    expect(wordIn(file)).toBe('committed');
  });

  it('replaces an earlier backup, and nothing else', () => {
    const [path, file] = [databaseWith('later'), scratchPath()];
    backUp(databaseWith('earlier'), file);
    backUp(path, file);
    expect(wordIn(file)).toBe('later');
    for (const other of [path, holding('my notes')]) expect(() => backUp(path, other)).toThrow(/is not a backup/);
    expect(() => backUp(scratchPath(), file)).toThrow(/There is no database at/);
  });

  it('is kept for seven days, and one that fails leaves no file and costs none', () => {
    const path = databaseWith('daily');
    mkdirSync(join(dirname(path), 'backups'));
    const others = ['dugout-daily-mine.sqlite', 'other-daily-2026-01-01.sqlite'];
    for (const name of [...others, 'dugout-daily-2026-05-31.sqlite.77.partial'])
      writeFileSync(join(dirname(path), 'backups', name), '');
    for (let day = 1; day <= 9; day++) backUpDaily(path, june(day));
    const week = [3, 4, 5, 6, 7, 8, 9].map((day) => `dugout-daily-2026-06-0${day}.sqlite`);
    expect(backupsOf(path)).toEqual([...week, ...others]);
    damage(path, 'middle 50 ');
    expect(() => backUpDaily(path, june(10))).toThrow(/cannot be backed up.*it is damaged/);
    expect(backupsOf(path)).toEqual([...week, ...others]);
  });
});

describe('a restore', () => {
  it("keeps what it replaces, with that database's log, which does not touch the restored one", () => {
    const [path, file] = [crashedAfter(NEW_WORD), scratchPath()];
    backUp(databaseWith('backed up'), file);
    const kept = restore(path, file, june(1));
    expect(existsSync(`${path}-wal`)).toBe(false);
    expect([wordIn(path), wordIn(kept)]).toEqual(['backed up', 'in the log']);
  });

  it('takes an older backup, or a copied folder with its log, in place of a ruined database or none', () => {
    const [ruined, missing] = [holding('ruined '.repeat(99)), scratchPath('var/dugout.sqlite')];
    expect(readFileSync(restore(ruined, oldDatabase(), june(1)), 'utf8')).toMatch(/^ruined/);
    expect(restore(missing, crashedAfter(NEW_WORD), june(1))).toBeNull();
    expect([wordIn(ruined), wordIn(missing)]).toEqual(['old', 'in the log']);
  });

  it('changes neither file when the backup will not do, or the database is open', () => {
    const path = databaseWith('present');
    const bytes = (...files) => files.map((file) => readFileSync(file, 'hex'));
    for (const [file, cause] of [
      [databaseWith('new', FROM_THE_FUTURE), /newer version/],
      [damage(databaseWith('bad'), 'middle 50 '), /is damaged, so nothing was changed/],
      [holding('words '.repeat(99)), /is not a database/],
      [holding(''), /is empty/],
      [path, /is the database itself/],
    ]) {
      const before = bytes(path, file);
      expect(() => restore(path, file, june(1))).toThrow(cause);
      expect(bytes(path, file)).toEqual(before);
    }
    expect(() => restore(path, scratchPath(), june(1))).toThrow(/does not exist/);
    const shell = new Sqlite(path).exec('select * from facts');
    expect(() => restore(path, databaseWith('good'), june(1))).toThrow(/Another program has .* open/);
    shell.close();
    expect(readdirSync(dirname(path)).sort()).toEqual(['dugout.sqlite', 'dugout.sqlite.lock']);
  });
});
