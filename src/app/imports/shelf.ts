import type { CardSet } from '../../game/cards.js';
import { count } from '../../game/wording.js';
import type { CardSetRow } from '../../store/import-schema.js';
import { insertCardSet, removeCardSet, uploadedSets } from '../../store/imports.js';
import { filePaper } from '../../store/papers.js';
import type { App } from '../app.js';
import { cardSetsIn } from '../clubs.js';
import { rulesetNamed } from '../match.js';
import { isSameAs } from './cards.js';
import { type Plan, playersIn } from './plan.js';

/** For each ruleset. With the host's own, they fit in one list of suggestions. */
const MOST_SETS = 20;

/** The uploads that make way for a set: one of its name, and the oldest of a full shelf. */
function displaced({ db }: App, guildId: string, { name, rules }: CardSet): CardSetRow[] {
  const sets = uploadedSets(db, guildId, rules);
  return [...sets.filter((set) => set.name === name), ...sets.filter((set) => set.name !== name).slice(MOST_SETS - 1)];
}

export function planShelving(app: App, guildId: string, given: readonly CardSet[]): Plan {
  const sets = given.filter(
    (set) =>
      !cardSetsIn(app, guildId, rulesetNamed(set.rules)).some(
        (each) => each.name === set.name && isSameAs(each.clubs, set.clubs),
      ),
  );
  const describe = (set: CardSet): string =>
    `${set.name}: ${count(playersIn(set).size, `${rulesetNamed(set.rules).name} card`)} in ${count(set.clubs.length, 'club')}`;
  const displacing = (set: CardSet): string[] => {
    const ruleset = rulesetNamed(set.rules);
    const hidden = app.library.sets(ruleset).filter(({ name }) => name === set.name);
    const names = new Set([...displaced(app, guildId, set), ...hidden].map(({ name }) => name));
    return [...names].map(
      (name) =>
        `In this server they take the place of the ${ruleset.name} cards called ${name}. Other leagues and games on those keep them.`,
    );
  };
  return {
    summary: `This server gets the ${[...new Set(sets.map(({ name }) => name))].join(' and ')} cards.`,
    changes: sets.map((set) => `Keep ${describe(set)}`),
    warnings: sets.flatMap(displacing),
    sets,
  };
}

export function shelveSet(app: App, guildId: string, set: CardSet): void {
  for (const row of displaced(app, guildId, set)) removeCardSet(app.db, row);
  insertCardSet(app.db, { guildId, rules: set.rules, name: set.name, paper: filePaper(app.db, set) });
}
