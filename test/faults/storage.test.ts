import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { atBat, lateDecisions, markers, owed, sql } from './scene.js';

const saved = (house) => ['games', 'seats', 'log', 'outbox'].map((table) => sql(house, `select * from ${table}`));

/** Leaves the file no room to grow, and has each `write` need more. Returns the function that frees the disk. */
function fillDisk({ app: { db } }, write) {
  db.$client.exec(`create table if not exists ballast (data);
    create temp trigger heavy after ${write} begin insert into ballast values (zeroblob(1000000)); end`);
  db.$client.pragma(`max_page_count = ${db.$client.pragma('page_count', { simple: true }) + 20}`);
  return () => db.$client.exec('drop trigger heavy');
}

function lock({ app: { db } }) {
  const intruder = new Sqlite(db.$client.name);
  intruder.exec('begin immediate');
  return () => intruder.close();
}

/** Overwrites the first page of the log on the disk. */
function damage({ app: { db } }) {
  const sqlite = db.$client;
  sqlite.pragma('wal_checkpoint(truncate)');
  const size = sqlite.pragma('page_size', { simple: true });
  const start = (sqlite.prepare("select rootpage from sqlite_master where name = 'log'").pluck().get() - 1) * size;
  const [file, page] = [openSync(sqlite.name, 'r+'), Buffer.alloc(size)];
  readSync(file, page, 0, size, start);
  const write = (bytes) => {
    writeSync(file, bytes, 0, size, start);
    sqlite.pragma('shrink_memory');
  };
  write(Buffer.alloc(size, 0xff));
  return () => {
    write(page);
    closeSync(file);
  };
}

/** The errors logged since the last call, which the clubhouse is told to expect. */
function errors(house) {
  const all = house.logged.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50);
  const fresh = all.slice(house.expectedErrors);
  house.expectedErrors = all.length;
  return [...new Set(fresh.map(({ err }) => err.cure))];
}

describe('trouble with the database', () => {
  it('is named to the manager and the host, changes nothing, and is forgotten when it clears', async () => {
    const { house, alice } = await atBat();
    for (const [cause, begin] of [
      [/disk is full/, () => fillDisk(house, 'insert on outbox')],
      [/locked the database/, () => lock(house)],
      [/database is damaged/, () => damage(house)],
    ]) {
      const before = saved(house);
      const clear = begin();
      expect((await alice.ordinary()).text).toMatch(cause);
      expect((await alice.command('help')).text).not.toMatch(cause);
      expect(errors(house)).toEqual([expect.stringMatching(cause)]);
      clear();
      expect(saved(house)).toEqual(before);
    }
    const posted = markers(alice).length;
    await alice.ordinary();
    expect(markers(alice)).toHaveLength(posted + 1);
    // SQLite's wait for a lock stops the whole bot, so it must be a small part of Discord's three seconds.
    expect(house.app.db.$client.pragma('busy_timeout', { simple: true })).toBeLessThan(100);
  });

  it('stops the clocks, and costs no manager his deadline', async () => {
    const { house } = await atBat({ deadline: 4 });
    await house.wait(3.5);
    const unlock = lock(house);
    await house.wait(5);
    unlock();
    expect(errors(house)).toEqual([expect.stringMatching(/locked/)]);
    await house.wait(0.5);
    expect(lateDecisions(house)).toBe(0);

    const before = saved(house);
    const free = fillDisk(house, 'insert on outbox');
    await house.wait(0.25);
    expect([errors(house), saved(house)]).toEqual([[expect.stringMatching(/full/)], before]);
    free();
    await house.wait(0.25);
    expect(lateDecisions(house)).toBe(1);
  });

  it('does not send again a post whose sending could not be recorded', async () => {
    const { house, alice, playground } = await atBat();
    const sends = () =>
      playground.requests.filter(({ method, path }) => method === 'POST' && /messages$/.test(path)).length;
    const before = sends();
    const free = fillDisk(house, 'delete on outbox');
    await alice.ordinary();
    for (const _ of [1, 2, 3]) await alice.command('help');
    expect([sends(), owed(house)]).toEqual([before + 1, 1]);
    free();
    await alice.command('help');
    expect([sends(), owed(house), errors(house)]).toEqual([before + 1, 0, [expect.stringMatching(/full/)]]);
  });
});
