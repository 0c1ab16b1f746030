import { zipSync } from 'fflate';
import type { Match } from '../app/match.js';
import type { Verification } from '../app/records.js';
import type { RetrosheetFile } from '../formats/retrosheet/export.js';
import type { LogEntry } from '../store/schema.js';
import { tapId } from './ids.js';
import { button, buttonRows, COLORS, type Message, pages, say } from './message.js';
import { tellEntries } from './narration/entries.js';
import { count, ordinal, plain } from './words.js';

interface Page {
  /** 0 is everything before the first pitch. */
  inning: number;
  text: string;
}

function logPages(match: Match, entries: readonly LogEntry[]): Page[] {
  const innings: LogEntry[][] = [[]];
  for (const entry of entries) {
    innings.at(-1)?.push(entry);
    const turns = entry.events.some(
      (event) => event.type === 'lineups' || (event.type === 'side-retired' && event.situation.batting === 'home'),
    );
    if (turns) innings.push([]);
  }
  return innings.flatMap((each, inning) => pages(tellEntries(match, each)).map((text) => ({ inning, text })));
}

/** The log, an inning to a page; the latest unless an inning or a page is asked for. */
export function logView(
  match: Match,
  entries: readonly LogEntry[],
  wanted: { inning?: number; page?: number },
): Message {
  const all = logPages(match, entries);
  const index =
    wanted.inning === undefined
      ? (wanted.page ?? all.length - 1)
      : all.findIndex(({ inning }) => inning === wanted.inning);
  const page = all[index];
  if (!page)
    return say(
      `The log has ${count(all.at(-1)?.inning ?? 0, 'inning')} so far. Ask for one of those, or for the latest.`,
    );
  const key = { gameId: match.row.id, side: 'away', number: 0 } as const;
  const turns = [
    ...(index > 0 ? [button('◀ Earlier', tapId('log', key, index - 1))] : []),
    ...(index < all.length - 1 ? [button('Later ▶', tapId('log', key, index + 1))] : []),
  ];
  const title = `Game ${match.row.id}: ${page.inning === 0 ? 'before the first pitch' : `${ordinal(page.inning)} inning`}`;
  return { embeds: [{ title, description: page.text, color: COLORS.quiet }], components: buttonRows(turns) };
}

export function verifyView({ row }: Match, { seedHash, draws, faults, record }: Verification): Message {
  const verdict =
    faults.length === 0
      ? `✓ All ${draws} draws follow from the seed, with no gaps.`
      : `✗ ${faults.slice(0, 10).map(plain).join('\n✗ ')}`;
  const hash = `Seed hash: \`${seedHash}\`. It should be the one in the game's first post.`;
  if (!record)
    return say(
      `${verdict}\n${hash}\nSo far you have only the bot's word for this. The seed is revealed when the game ends.`,
    );
  const text = `${verdict}\n${hash}\nSeed: \`${record.seed}\`\nTo check it without trusting this bot, run \`dugout verify\` on this record.`;
  return { ...say(text), files: [{ name: `game-${row.id}.json`, attachment: Buffer.from(JSON.stringify(record)) }] };
}

export function exportView(name: string, files: readonly RetrosheetFile[]): Message {
  const zip = zipSync(Object.fromEntries(files.map((file) => [file.name, Buffer.from(file.text)])));
  return {
    ...say('Retrosheet event, roster and team files. Unpack them into one folder.'),
    files: [{ name: `${name}.zip`, attachment: Buffer.from(zip) }],
  };
}
