import { LONGEST_NAME } from '../../formats/names.js';
import type { CardSet } from '../../game/cards.js';
import { count } from '../../game/wording.js';
import type { CardSetRow } from '../../store/import-schema.js';
import { insertCardSet, removeCardSet, uploadedSets } from '../../store/imports.js';
import { filePaper } from '../../store/papers.js';
import type { App } from '../app.js';
import { cardSetsIn } from '../clubs.js';
import { rulesetNamed } from '../match.js';
import { isSameAs, type Plan, playersIn } from './plan.js';

/** For each ruleset. With the host's own, they fit in one list of suggestions. */
const MOST_SETS = 20;

/** The uploads that make way for a set: one of its name, and the oldest of a full shelf. */
function displaced({ db }: App, guildId: string, { name, rules }: CardSet): CardSetRow[] {
  const sets = uploadedSets(db, guildId, rules);
  return [...sets.filter((set) => set.name === name), ...sets.filter((set) => set.name !== name).slice(MOST_SETS - 1)];
}

/** Who brings some sets. Only one who may manage the server can put out a set that is not his league's own. */
export interface Bringer {
  guildId: string;
  league: string | undefined;
  isAdmin: boolean;
}

/** A set's name, marked as one league's own. */
export function ownName(name: string, league: string): string {
  const mark = ` (${league})`;
  return name.endsWith(mark) ? name : name.slice(0, LONGEST_NAME - mark.length) + mark;
}

function namesake(app: App, guildId: string, set: CardSet): CardSet | undefined {
  return cardSetsIn(app, guildId, rulesetNamed(set.rules)).find(({ name }) => name === set.name);
}

/** A set under the name that it is to be kept by: his league's, if he may not replace its namesake. */
export function namedFor(app: App, { guildId, league, isAdmin }: Bringer, set: CardSet): CardSet {
  const other = namesake(app, guildId, set);
  return isAdmin || !league || !other || isSameAs(other.clubs, set.clubs)
    ? set
    : { ...set, name: ownName(set.name, league) };
}

export function planShelving(app: App, { guildId, league, isAdmin }: Bringer, given: readonly CardSet[]): Plan {
  const putsOut = (set: CardSet): string[] => {
    const hidden = app.library.sets(rulesetNamed(set.rules)).filter(({ name }) => name === set.name);
    return [...new Set([...displaced(app, guildId, set), ...hidden].map(({ name }) => name))];
  };
  const isAllowed = (set: CardSet): boolean =>
    isAdmin || putsOut(set).every((name) => league && name === ownName(name, league));
  const fresh = given.filter((set) => !isSameAs(namesake(app, guildId, set)?.clubs, set.clubs));
  const sets = fresh.filter(isAllowed);
  const barred = (set: CardSet): string =>
    `The server does not keep ${set.name}: it would take the place of ${putsOut(set).join(' and ')}, which needs the Manage Server permission.`;
  const describe = (set: CardSet): string =>
    `${set.name}: ${count(playersIn(set).size, `${rulesetNamed(set.rules).name} card`)} in ${count(set.clubs.length, 'club')}`;
  const displacing = (set: CardSet): string[] =>
    putsOut(set).map(
      (name) =>
        `In this server they take the place of the ${rulesetNamed(set.rules).name} cards called ${name}. Other leagues and games on those keep them.`,
    );
  return {
    summary: `This server gets the ${[...new Set(sets.map(({ name }) => name))].join(' and ')} cards.`,
    changes: sets.map((set) => `Keep ${describe(set)}`),
    warnings: fresh.flatMap((set) => (sets.includes(set) ? displacing(set) : barred(set))),
    sets,
  };
}

export function shelveSet(app: App, guildId: string, set: CardSet): void {
  for (const row of displaced(app, guildId, set)) removeCardSet(app.db, row);
  insertCardSet(app.db, { guildId, rules: set.rules, name: set.name, paper: filePaper(app.db, set) });
}
