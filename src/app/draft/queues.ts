import type { PlayerId } from '../../baseball/positions.js';
import { quoted } from '../../formats/input-error.js';
import type { Board, Selection } from '../../league/draft/board.js';
import type { TeamCode } from '../../league/ledger.js';
import type { QueueMode, QueueRow } from '../../store/draft-schema.js';
import { queueOf, saveQueue } from '../../store/drafts.js';
import { type App, type Caller, Refused, useCase } from '../app.js';
import { actFor, findLeaguePlayer } from '../league/finding.js';
import { managerOf, type Office, wake } from '../league/office.js';
import { mustBeOn, type Room } from './room.js';

export const LONGEST_QUEUE = 100;
/** Looking for near misses is slow, so a list that is all wrong is given up on. */
const MOST_FAULTS = 10;

export interface QueueEdit {
  /** Names as typed or pasted. */
  add?: string;
  /** Where those go, from 1. By default, last. */
  place?: number;
  remove?: string;
  /** Whether to empty it first. */
  clear?: boolean;
  mode?: QueueMode;
}

export interface Queue extends Room {
  team: TeamCode;
  mode: QueueMode;
  /** Those who can still be had. */
  players: PlayerId[];
  /** What could not be done, in plain text. */
  faults: string[];
}

/** The queue of a team's present manager. */
export function queueFor(app: App, office: Office, team: TeamCode): QueueRow {
  return queueOf(app.db, office.season.id, team, managerOf(office, team) ?? '');
}

/** The first in a team's queue whom it may take. The rest keep their places, since an undo can free them. */
export function queuedSelection(app: App, { office }: Room, board: Board, team: TeamCode): Selection | undefined {
  const player = queueFor(app, office, team).players.find(
    (each) => office.books.charter.players.has(each) && !board.refusePick(team, { player: each }),
  );
  return player ? { player } : undefined;
}

/** One to a line or with commas between them, with or without a list's numbers and a note in brackets. */
function readNames(office: Office, typed: string, faults: string[]): PlayerId[] {
  const find = (name: string): PlayerId | Refused => {
    try {
      return findLeaguePlayer(office, name);
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  };
  const lines = typed
    .split(/[\r\n;]+/)
    .map((line) => line.replace(/^\s*(\d+[.):\s]|[-*•])\s*|\([^)]*\)/g, '').trim())
    .filter(Boolean);
  const players: PlayerId[] = [];
  for (const line of lines) {
    const parts = line.split(',').filter((part) => part.trim());
    // "Jeter, Derek" is one man, and "Jeter, Rivera" two.
    const whole = parts.length === 2 ? find(line) : undefined;
    for (const name of typeof whole === 'string' ? [whole] : parts) {
      if (faults.length >= MOST_FAULTS || players.length > LONGEST_QUEUE) {
        faults.push(`The list was not read from ${quoted(name.trim())} on.`);
        return players;
      }
      const found = find(name.trim());
      if (typeof found === 'string') players.push(found);
      else faults.push(found.message);
    }
  }
  return players;
}

/** Shows a manager his own queue, after any changes. Names that can be read are kept even if others cannot. */
export const editQueue = useCase((app, caller: Caller, room: Room, team: TeamCode, edit: QueueEdit): Queue => {
  const { office } = mustBeOn(room);
  const { books } = office;
  actFor(app, caller, office, team);
  const queue = queueFor(app, office, team);
  const pool = new Set(books.unowned);
  const faults: string[] = [];
  const removed = readNames(office, edit.remove ?? '', faults);
  const named = [...new Set(readNames(office, edit.add ?? '', faults))];
  for (const player of removed)
    if (!queue.players.includes(player)) faults.push(`${books.nameOf(player)} is not in your queue.`);
  const taken = named.filter((player) => !pool.has(player));
  if (taken.length > 0) faults.push(`Already owned: ${taken.map(books.nameOf).join(', ')}.`);
  const added = named.filter((player) => pool.has(player));
  const isWiped = edit.clear && (added.length > 0 || faults.length === 0);
  const players = isWiped ? [] : queue.players.filter((player) => ![...removed, ...added].includes(player));
  const before = edit.place && players.filter((player) => pool.has(player))[edit.place - 1];
  players.splice(before ? players.indexOf(before) : players.length, 0, ...added);
  const available = players.filter((player) => pool.has(player));
  const over = available.splice(LONGEST_QUEUE);
  if (over.length > 0) faults.push(`A queue holds ${LONGEST_QUEUE}. Left off: ${over.map(books.nameOf).join(', ')}.`);
  const mode = edit.mode ?? queue.mode;
  saveQueue(app.db, { ...queue, mode, players: players.filter((player) => !over.includes(player)) });
  wake(app, office);
  return { ...room, team, mode, players: available, faults };
});
