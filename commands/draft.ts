import { Refused } from '../src/app/app.js';
import { mustCommand, pauseDraft, resumeDraft, undoPick } from '../src/app/draft/gavel.js';
import { dropPlayers, makePick } from '../src/app/draft/picks.js';
import { editQueue } from '../src/app/draft/queues.js';
import { boardOf, mustBeOn, type Room, roomOf, standingOf } from '../src/app/draft/room.js';
import { proposeDraft } from '../src/app/draft/start.js';
import { findLeaguePlayer, findLeaguePlayers, findTeam, teamMeant } from '../src/app/league/finding.js';
import type { Command, CommandRequest } from '../src/discord/command.js';
import { officeFor, suggestInLeague, teamIfAny, text, whereOf } from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { answerDraftTap, isDraftTapSpent } from '../src/discord/taps/draft.js';
import type { Selection } from '../src/league/draft/board.js';
import type { TeamCode } from '../src/league/ledger.js';
import { QUEUE_MODES } from '../src/store/draft-schema.js';
import { confirmView, pickedView, proposalView, standingView } from '../src/views/draft/answers.js';
import { queueView } from '../src/views/draft/queue.js';
import { roundsSheet } from '../src/views/draft/sheets.js';
import { pickLine, playerWords } from '../src/views/draft/words.js';
import { sheetView } from '../src/views/league/sheet.js';
import { type Message, say } from '../src/views/message.js';
import { listed, plain } from '../src/views/words.js';
import { definition } from './draft-definition.js';
import { suggestInDraft } from './draft-suggestions.js';

function figure({ options }: CommandRequest, name: string): number | undefined {
  return options.getInteger(name) ?? undefined;
}

function teamNamed(request: CommandRequest, { office }: Room): TeamCode | undefined {
  const typed = text(request, 'team');
  return typed && findTeam(office, typed);
}

function ownTeam(request: CommandRequest, { office }: Room): TeamCode {
  return teamMeant(office, request.caller, text(request, 'team'));
}

function select(request: CommandRequest, room: Room, selection: Selection): Message {
  return pickedView(room, makePick(request.app, request.caller, room, { selection, team: teamNamed(request, room) }));
}

const ACTIONS: Record<string, (request: CommandRequest, room: Room) => Message> = {
  status: (request, { office }) => showSheet(request, office, { name: 'draft' }),
  pick(request, room) {
    const [player, drop] = [text(request, 'player'), text(request, 'drop')];
    if (!player && drop) throw new Refused('Name the player to take as well, or use /draft drop.');
    if (!player) return standingView(room, request.caller.userId);
    const board = boardOf(room);
    return select(request, room, {
      player: findLeaguePlayer(room.office, player),
      drop: drop && findLeaguePlayer(room.office, drop, board.turn && board.club(board.turn.team)),
    });
  },
  pass: (request, room) => select(request, room, {}),
  queue(request, room) {
    const [add, remove, mode] = ['add', 'remove', 'mode'].map((name) => text(request, name));
    const edit = { add, remove, place: figure(request, 'place'), mode: QUEUE_MODES.find((each) => each === mode) };
    return queueView(editQueue(request.app, request.caller, room, ownTeam(request, room), edit));
  },
  best(request, { office }) {
    const job = text(request, 'position');
    return showSheet(request, office, { name: `draft-best${job ? `-${job}` : ''}`, team: teamIfAny(request, office) });
  },
  board(request, room) {
    const key = { name: 'draft-board', team: teamNamed(request, room) };
    if (key.team) return showSheet(request, room.office, key);
    return sheetView(room.office, key, { ...roundsSheet(room, figure(request, 'round')), canShare: true });
  },
  drop(request, room) {
    const { office } = room;
    const team = ownTeam(request, room);
    const players = findLeaguePlayers(office, text(request, 'players'), boardOf(room).club(team));
    dropPlayers(request.app, request.caller, room, team, players);
    return say(`✓ Back in the pool: ${listed(players.map((player) => playerWords(office.books, player)))}.`);
  },
  pause({ app, caller }, room) {
    pauseDraft(app, caller, room);
    return say(`✓ ${plain(standingOf(room))}`);
  },
  resume(request, room) {
    resumeDraft(request.app, request.caller, room, figure(request, 'hours'));
    return say(`✓ ${plain(standingOf(room))}`);
  },
  undo({ app, caller }, room) {
    const line = pickLine(room.office, undoPick(app, caller, room));
    return say(`✓ Taken back, ${line}.\n${plain(standingOf(room))} Undo again, pick for them, or \`/draft resume\`.`);
  },
  finish: ({ caller }, room) => confirmView(mustBeOn(mustCommand(room, caller)), 'finish'),
  cancel: ({ caller }, room) => confirmView(mustBeOn(mustCommand(room, caller)), 'cancel'),
};

export const draft: Command = {
  definition,
  run(request) {
    const { app, caller, options } = request;
    const action = ACTIONS[options.getSubcommand()];
    if (action) return action(request, roomOf(app, officeFor(request)));
    const [rounds, hours] = [figure(request, 'rounds'), figure(request, 'hours')];
    const keep = options.getBoolean('keep-rosters') ?? undefined;
    return proposalView(
      proposeDraft(app, caller, { ...whereOf(request), keep, order: text(request, 'order'), rounds, hours }),
    );
  },
  suggest: (request) => suggestInLeague(request, (office) => suggestInDraft(request, roomOf(request.app, office))),
  answer: answerDraftTap,
  isSpent: isDraftTapSpent,
};
