import { bothSides, opponent, SIDES } from '../baseball/situation.js';
import { SeededDice } from '../dice/seeded.js';
import { Ballgame } from '../game/ballgame.js';
import type { CardSet, Club } from '../game/cards.js';
import type { Decision } from '../game/decisions.js';
import type { GameEvent } from '../game/events.js';
import { openGame } from '../game/opening.js';
import { type Prompt, promptFor } from '../game/prompts.js';
import type { Ruleset } from '../game/ruleset.js';
import type { GameState } from '../game/state.js';
import { stepInPlace } from '../game/step.js';
import { computerDecision } from './computer/index.js';
import { battingOrder } from './computer/lineup.js';
import { dress } from './dressing.js';

export interface Simulation {
  ruleset: Ruleset;
  charts: unknown;
  houseRules: unknown;
  cards: CardSet;
  games: number;
  seed: string;
}

export interface SimulatedGame {
  game: Ballgame;
  events: GameEvent[];
}

const SEASONS = ['spring', 'spring', 'summer', 'summer', 'summer', 'fall'] as const;

/** A game that is ready to be played, and the computer's way of managing either side of it. */
export interface Fixture {
  game: Ballgame;
  dice: SeededDice;
  manage(state: GameState, prompt: Prompt): Decision;
}

/** Games between a card set's clubs, each hosting in turn. */
export function* fixtures({ ruleset, charts, houseRules, cards, games, seed }: Simulation): Generator<Fixture> {
  const dice = new SeededDice(seed);
  const { clubs } = cards;
  for (let played = 0; played < games; played++) {
    const home = clubs[played % clubs.length] as Club;
    const away = clubs[(played + dice.roll('visitors', clubs.length - 1)) % clubs.length] as Club;
    const dh = ruleset.usesDh(houseRules, home);
    const dressed = { away: dress(ruleset, away, dh, dice), home: dress(ruleset, home, dh, dice) };
    const occasion = {
      season: SEASONS[dice.pick('month', SEASONS.length)] ?? 'summer',
      light: dice.roll('light', 3) === 1 ? 'day' : 'night',
    } as const;
    const game = new Ballgame(ruleset, {
      charts,
      houseRules,
      dh,
      occasion,
      clubs: bothSides((side) => dressed[side].club),
      conditions: {},
    });
    const manage = (state: GameState, prompt: Prompt): Decision => {
      const { starter, hitters } = dressed[prompt.side];
      if (prompt.ask === 'starter') return { type: 'starter', player: starter };
      if (prompt.ask !== 'lineup') return computerDecision(game, state, prompt);
      const { throws } = game.player(dressed[opponent(prompt.side)].starter);
      return { type: 'lineup', order: battingOrder(game, hitters, starter, throws) };
    };
    yield { game, dice, manage };
  }
}

export function playOut({ game, dice, manage }: Fixture): SimulatedGame {
  const { state, events } = openGame(game, dice);
  while (!state.result) {
    for (const side of SIDES) {
      const prompt = promptFor(state, side);
      const refusal = prompt && stepInPlace(game, state, side, manage(state, prompt), dice, events);
      if (refusal) throw new Error(`The computer's move was refused: ${refusal.refused}`);
    }
  }
  return { game, events };
}

export function* simulate(simulation: Simulation): Generator<SimulatedGame> {
  for (const fixture of fixtures(simulation)) yield playOut(fixture);
}
