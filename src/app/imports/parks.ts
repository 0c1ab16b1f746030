import type { ParkLine } from '../../formats/uploads/index.js';
import { count } from '../../game/wording.js';
import type { Team } from '../../league/books.js';
import type { Office } from '../league/office.js';
import { Objections } from './objections.js';
import { type Plan, settingChanges } from './plan.js';

export function planParks({ books }: Office, lines: readonly ParkLine[]): Plan {
  const objections = new Objections(books);
  const { notation } = books.charter.ruleset;
  const figures = ({ name, card }: Team['park']): object => ({ name, ...notation.writePark(card) });
  const changed = lines
    .filter(({ team, row }) => objections.knowsTeam(team, row))
    .map((line) => ({ ...line, words: settingChanges(figures(books.team(line.team).park), figures(line.park)) }))
    .filter(({ words }) => words.length > 0);
  objections.throwIfAny();
  const teams = books.charter.teams.map((team) => ({
    ...team,
    park: changed.find((line) => line.team === team.code)?.park ?? team.park,
  }));
  return {
    summary: `Parks: ${count(changed.length, 'park')} changed.`,
    changes: changed.map(({ team, words }) => `${team}: ${words.join('; ')}`),
    touches: changed.map(({ team }) => team),
    terms: { teams },
  };
}
