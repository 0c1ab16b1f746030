import type { PlayerId } from '../../baseball/positions.js';
import { type Board, type DraftPick, release, type Selection } from '../../league/draft/board.js';
import { computerSelection } from '../../league/draft/choosing.js';
import type { Turn } from '../../league/draft/order.js';
import type { EntryOf, TeamCode } from '../../league/ledger.js';
import { updateDraft } from '../../store/drafts.js';
import { type App, type Caller, Refused, unlessRefused, useCase } from '../app.js';
import { endHoliday } from '../clocks.js';
import { actFor, isCommissioner, mustBeOpen } from '../league/finding.js';
import { managerOf, record, wake } from '../league/office.js';
import { queuedSelection, unqueue } from './queues.js';
import { boardOf, mustBeOn, type Room, STOPPED, standingOf, tell } from './room.js';

export type PickWish =
  /** Typed. A commissioner picks for another's team only by naming it. */
  | { selection: Selection; team?: TeamCode; step?: never }
  /** Tapped, on the turn that `step` counts. `usual` is the head of his queue, or else the computer's choice. */
  | { selection: Selection | 'usual'; step: number; team?: never };

/** Writes a selection that has been checked, and stops the clock. */
export function recordPick(app: App, { office, draft }: Room, entry: EntryOf<'moves'>): void {
  record(app, office, [entry]);
  updateDraft(app.db, draft, { step: draft.step + 1, ...STOPPED });
}

function whoPicks(caller: Caller, room: Room, turn: Turn, wish: PickWish): 'manager' | 'commissioner' {
  const { office, draft } = room;
  const isOwn = managerOf(office, turn.team) === caller.userId;
  const isRuling = isCommissioner(office, caller.userId) && wish.team === turn.team;
  if (draft.status === 'running' && isOwn && (wish.team ?? turn.team) === turn.team) return 'manager';
  if (draft.status !== 'finishing' && isRuling) return 'commissioner';
  const hint = isCommissioner(office, caller.userId) ? ' To pick for them, name them in /draft pick team.' : '';
  throw new Refused(`It is not your pick. ${standingOf(room)}${draft.status === 'finishing' ? '' : hint}`);
}

function usualSelection(app: App, room: Room, board: Board, team: TeamCode): Selection {
  return queuedSelection(app, room, board, team) ?? computerSelection(board, team);
}

export const makePick = useCase((app, caller: Caller, room: Room, wish: PickWish): DraftPick => {
  const { office, draft } = mustBeOn(room);
  mustBeOpen(app, office);
  const board = boardOf(room);
  const { turn } = board;
  if (!turn || (wish.step ?? draft.step) !== draft.step) throw new Refused(`That turn has passed. ${standingOf(room)}`);
  const by = whoPicks(caller, room, turn, wish);
  const selection = wish.selection === 'usual' ? usualSelection(app, room, board, turn.team) : wish.selection;
  unlessRefused(board.refusePick(turn.team, selection));
  if (by === 'manager') {
    endHoliday(app, caller);
    updateDraft(app.db, draft, { misses: { ...draft.misses, [turn.team]: 0 } });
  }
  recordPick(app, room, board.entryFor(turn, selection, by));
  if (selection.drop) unqueue(app, office, turn.team, [selection.drop]);
  const pick = office.books.entries.at(-1) as DraftPick;
  if (draft.status === 'paused' && boardOf(room).turn) tell(app, room, { kind: 'paused', by: caller.userId });
  wake(app, office);
  return pick;
});

/** Puts players in the pool, in turn or out of it. */
export const dropPlayers = useCase((app, caller: Caller, room: Room, team: TeamCode, named: PlayerId[]): void => {
  const { office } = mustBeOn(room);
  actFor(app, caller, office, team);
  const players = [...new Set(named)];
  if (players.length === 0) throw new Refused('Name at least one player to drop.');
  unlessRefused(boardOf(room).refuseDrops(team, players));
  const moves = players.map((player) => release(office.books, player));
  record(app, office, [{ type: 'moves', team, day: 1, moves, by: 'manager' }]);
  unqueue(app, office, team, players);
  tell(app, room, { kind: 'dropped' });
});
