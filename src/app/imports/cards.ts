import type { PlayerId } from '../../baseball/positions.js';
import { isRefusal } from '../../baseball/refusal.js';
import type { CardSet } from '../../game/cards.js';
import { count } from '../../game/wording.js';
import { Books, type Team } from '../../league/books.js';
import { cardedPlayers } from '../../league/carding.js';
import { EVER } from '../../league/ledger.js';
import { clubOf, isShort, playersOn, restock, rosterOf } from '../../league/restocking.js';
import type { App } from '../app.js';
import { mustNotBeDrafting } from '../draft/guard.js';
import type { Office } from '../league/office.js';
import { isUnderWay } from '../league/settings.js';
import { Objections, Unusable } from './objections.js';
import { isSameAs, NO_CHANGE, type Plan, playersIn, restockWarnings, tallied } from './plan.js';
import { ownName } from './shelf.js';
import { plainParkName } from './teams.js';

/** A team that is one of the new set's clubs takes that club's card, and its park unless it has been given one. */
function withClubCards({ books, cards }: Office, set: CardSet): Team[] {
  return books.charter.teams.map((team) => {
    const [old, club] = [clubOf(cards, team), clubOf(set, team)];
    if (!club) return team;
    const hasOwnPark = team.park.name !== plainParkName(team) && !isSameAs(team.park, old?.park);
    return { ...team, card: club.card, park: hasOwnPark || isSameAs(old?.park, club.park) ? team.park : club.park };
  });
}

/** Once the season is under way, everyone whom its books name must keep a card, and every team a side. */
function mustKeepEveryone({ books }: Office, after: Books): void {
  const objections = new Objections(books);
  for (const [id, { name }] of books.charter.players) {
    if (books.rosters.history(id).length > 0 && !after.charter.players.has(id))
      objections.add(
        `${name} has been on a roster this season, and would have no usable card. Keep his card, with its at-bats or innings.`,
      );
  }
  objections.throwIfAny();
  for (const { code } of books.charter.teams) {
    const owned = playersOn(rosterOf(books, code));
    if (isShort(after, code, owned) && !isShort(books, code, owned))
      objections.add(`${code} would be left without nine hitters and a starting pitcher.`);
  }
  objections.throwIfAny();
}

/** Puts a league on other cards. Games that have begun hold their own copies. */
export function planCardSet(app: App, office: Office, set: CardSet): Plan {
  const { books, cards } = office;
  if (isSameAs(cards.clubs, set.clubs) && cards.name === set.name) return NO_CHANGE;
  mustNotBeDrafting(app, office, 'A change of cards');
  const [before, after] = [playersIn(cards), playersIn(set)];
  const added = [...after.values()].filter(({ id }) => !before.has(id));
  const replaced = [...after.values()].filter(
    (player) => before.has(player.id) && !isSameAs(before.get(player.id), player),
  );
  const removed = [...before.values()].filter(({ id }) => !after.has(id));
  const teams = withClubCards(office, set);
  const charter = { ...books.charter, teams, players: cardedPlayers(books.charter.ruleset, books.rules, set) };
  const bare = new Books(charter);
  if (isUnderWay(office)) mustKeepEveryone(office, bare);
  const isHoled = teams.some(({ code }) => {
    const owned = playersOn(rosterOf(books, code));
    return owned.some((id) => !charter.players.has(id)) || isShort(bare, code, owned);
  });
  const isNamed = [...books.charter.players.keys()].some(
    (id) => !charter.players.has(id) && books.rosters.history(id).length > 0,
  );
  const restocked = !isUnderWay(office) && (isHoled || isNamed) ? restock(books, charter, set) : undefined;
  if (restocked && isRefusal(restocked)) throw new Unusable([restocked.refused]);
  const owner = (id: PlayerId): string | null => books.rosters.teamOf(id, EVER);
  const altered = teams.filter((team) => !isSameAs(team, books.team(team.code)));
  const lost = [...books.charter.players.keys()].filter((id) => owner(id) && !charter.players.has(id));
  const short = [...added, ...replaced].filter(({ id }) => !charter.players.has(id));
  return {
    summary: `The league's cards become ${set.name}: ${tallied({ replaced: replaced.length, added: added.length, removed: removed.length }) || 'the same players'}.`,
    changes: [
      ...altered.map(({ code, park }) => `${code} plays as its club in these cards, at ${park.name}`),
      ...replaced.map(({ id, name }) => `New card for ${name} (${owner(id) ?? 'unowned'})`),
      ...added.map(({ name }) => `Add ${name}`),
      ...removed.map(({ name }) => `Remove ${name}`),
      `Use ${set.name} in place of ${cards.name}`,
    ],
    warnings: [
      ...(lost.length > 0 ? [`Rosters lose ${count(lost.length, 'player')} with no card in these.`] : []),
      ...(short.length > 0
        ? [
            `The league cannot use ${count(short.length, 'card')} under ${books.rules.cardAtBats} at-bats and ${books.rules.cardInnings} innings (cardAtBats, cardInnings).`,
          ]
        : []),
      ...(restocked ? restockWarnings(restocked) : []),
    ],
    touches: [...new Set([...replaced.flatMap(({ id }) => owner(id) ?? []), ...altered.map(({ code }) => code)])],
    terms: { cards: set, teams },
    entries: restocked?.entries,
  };
}

/** The league's present cards with some players' taken from `source`. The set is renamed, as it is no longer the original. */
export function withCardsOf({ cards, league }: Office, source: CardSet, players: readonly PlayerId[]): CardSet {
  const given = new Map([...playersIn(source)].filter(([id]) => players.includes(id)));
  const present = playersIn(cards);
  const homeOf = (id: PlayerId): string | undefined => {
    const code = source.clubs.find((club) => club.players.some((player) => player.id === id))?.code;
    return (cards.clubs.find((club) => club.code === code) ?? cards.clubs[0])?.code;
  };
  const added = [...given.values()].filter(({ id }) => !present.has(id));
  const clubs = cards.clubs.map((club) => ({
    ...club,
    players: [
      ...club.players.map((player) => given.get(player.id) ?? player),
      ...added.filter(({ id }) => homeOf(id) === club.code),
    ],
  }));
  if (isSameAs(clubs, cards.clubs)) return cards;
  return { ...cards, clubs, name: ownName(cards.name, league.name) };
}
