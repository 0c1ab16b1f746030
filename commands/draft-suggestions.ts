import { queueFor } from '../src/app/draft/queues.js';
import { boardOf, mustBeOn, type Room } from '../src/app/draft/room.js';
import { teamMeant } from '../src/app/league/finding.js';
import { managerOf } from '../src/app/league/office.js';
import { namesOfPlayer } from '../src/app/players.js';
import type { Suggestion, SuggestionRequest } from '../src/discord/command.js';
import { suggestNames, teamIfAny, text } from '../src/discord/league-options.js';
import { searchNames } from '../src/formats/names.js';
import { byNeed, firstLegal } from '../src/league/draft/choosing.js';
import { ratingsOf, vitalsOf } from '../src/views/draft/words.js';
import { MOST_CHOICES } from '../src/views/message.js';

export function suggestInDraft(request: SuggestionRequest, room: Room): Suggestion[] {
  const { app, caller, option, typed } = request;
  const { office } = room;
  const { books } = office;
  const board = boardOf(mustBeOn(room));
  const { turn } = board;
  const isUp = turn && managerOf(office, turn.team) === caller.userId && !text(request, 'team');
  const isPick = option === 'player' || option === 'drop';
  const team =
    isPick && turn
      ? isUp
        ? turn.team
        : (teamIfAny(request, office) ?? turn.team)
      : teamMeant(office, caller, text(request, 'team'));
  if (option === 'drop' || option === 'players') return suggestNames(office, typed, board.club(team));
  if (option === 'remove') {
    const own = managerOf(office, team) === caller.userId ? queueFor(app, office, team).players : [];
    return suggestNames(
      office,
      typed,
      own.filter((player) => board.pool.includes(player)),
    );
  }
  const prospects = byNeed(board, team);
  if (option === 'add' && typed.includes(','))
    return suggestNames(
      office,
      typed,
      prospects.map(({ player }) => player),
    );
  const found = searchNames(typed, prospects, ({ player }) => namesOfPlayer(books.player(player)));
  // What a queue may take depends on the picks before it, and what a full roster may on whom it drops.
  const isOpen = option === 'add' || board.isFull(team);
  return (isOpen ? found.slice(0, MOST_CHOICES) : firstLegal(board, team, found, MOST_CHOICES)).map(
    ({ player, job }) => ({
      name: [books.nameOf(player), vitalsOf(books, player), ...ratingsOf(books, player, job)].join(' · '),
      value: player,
    }),
  );
}
