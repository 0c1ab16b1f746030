import { showRule } from '../../formats/rule-text.js';
import type { CardSet, Player } from '../../game/cards.js';
import type { ChartFiles } from '../../game/ruleset.js';
import { count } from '../../game/wording.js';
import type { Books, Team } from '../../league/books.js';
import type { LeagueRules } from '../../league/house-rules.js';
import type { Entry, TeamCode } from '../../league/ledger.js';
import type { Restocked } from '../../league/restocking.js';

/** What an import would do. All its words are plain text. With no `changes`, it does nothing. */
export interface Plan {
  summary: string;
  changes: string[];
  /** What he might not expect of it. */
  warnings?: string[];
  /** The teams that stand to gain or lose by it. */
  touches?: TeamCode[];
  terms?: { settings?: LeagueRules; teams?: Team[]; cards?: CardSet; charts?: ChartFiles; houseRules?: unknown };
  entries?: Entry[];
  /** Card sets for the server to keep. */
  sets?: CardSet[];
}

export const NO_CHANGE: Plan = { summary: '', changes: [] };

/** An upload that cannot be used, with everything that is wrong with it. */
export class Faulty extends Error {
  constructor(readonly faults: readonly string[]) {
    super(faults.join('\n'));
  }
}

/** Gathers the faults that show only when a file is held against the league. */
export class Objections {
  readonly #faults: string[] = [];

  constructor(private readonly books: Books) {}

  add(cause: string, row?: number): false {
    this.#faults.push(row ? `Row ${row}: ${cause}` : cause);
    return false;
  }

  /** The league can lose a team between a preview and its yes. */
  knowsTeam(team: TeamCode, row?: number): boolean {
    return this.books.charter.teams.some(({ code }) => code === team) || this.add(`${team} is not in the league.`, row);
  }

  knowsPlayer(player: string, cards: CardSet, row?: number): boolean {
    if (this.books.charter.players.has(player)) return true;
    const { cardAtBats, cardInnings } = this.books.rules;
    const short = playersIn(cards).get(player);
    return this.add(
      short
        ? `${short.name} is uncarded: a card needs ${cardAtBats} at-bats or ${cardInnings} innings (rule A). Take him out, or lower cardAtBats or cardInnings with /league rule.`
        : `${player} is not in the league's cards.`,
      row,
    );
  }

  throwIfAny(): void {
    if (this.#faults.length > 0) throw new Faulty(this.#faults);
  }
}

export function playersIn(cards: CardSet): Map<string, Player> {
  return new Map(cards.clubs.flatMap(({ players }) => players.map((player) => [player.id, player])));
}

export function strike(...lists: (readonly { number: number }[])[]): Entry[] {
  const entries = lists.flat().map(({ number }) => number);
  return entries.length > 0 ? [{ type: 'strike', entries }] : [];
}

/** "3 added, 1 removed", without the things of which there are none. */
export function tallied(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([what, number]) => (number > 0 ? `${number} ${what}` : []))
    .join(', ');
}

export function restockWarnings({ stocked, isRedealt }: Restocked): string[] {
  if (isRedealt) return ['Too few players are unowned to go round, so the computer deals every roster again.'];
  if (stocked.length === 0) return [];
  return [
    `The computer finds players for ${count(stocked.length, 'team')} (${stocked.join(', ')}). Import rosters or hold a /draft to choose your own.`,
  ];
}

export function settingChanges(before: object, after: object): string[] {
  const old = new Map(Object.entries(before));
  return Object.entries(after).flatMap(([name, value]) =>
    showRule(value) === showRule(old.get(name)) ? [] : `${name}: ${showRule(old.get(name))} → ${showRule(value)}`,
  );
}
