import type { Lineup } from '../baseball/lineup.js';
import { bothSides, ofSide, type Side } from '../baseball/situation.js';
import type { Ballgame } from './ballgame.js';
import type { Scene } from './scene.js';
import type { Absence } from './state.js';

// Answers that are wanted for every batter and seldom change. Only each side's latest is kept.

/** For a question whose answer depends on a game's setup alone. */
export function keptForGame<T>(work: (game: Ballgame, side: Side) => T): (game: Ballgame, side: Side) => T {
  const latest = bothSides((): { game: Ballgame | null; answer: T | null } => ({ game: null, answer: null }));
  return (game, side) => {
    const kept = ofSide(latest, side);
    if (kept.game !== game) {
      kept.answer = work(game, side);
      kept.game = game;
    }
    return kept.answer as T;
  };
}

interface Kept<T> {
  game: Ballgame | null;
  lineup: Lineup | null;
  absence: Absence | undefined;
  answer: T | null;
}

/** For a question whose answer stands until the side makes a change, or somebody is hurt or ejected. */
export function keptUntilChange<T>(work: (scene: Scene, side: Side) => T): (scene: Scene, side: Side) => T {
  const latest = bothSides((): Kept<T> => ({ game: null, lineup: null, absence: undefined, answer: null }));
  return (scene, side) => {
    const { game, live } = scene;
    const kept = ofSide(latest, side);
    const lineup = ofSide(live.lineups, side);
    const absence = live.absences.at(-1);
    if (kept.lineup !== lineup || kept.absence !== absence || kept.game !== game) {
      kept.answer = work(scene, side);
      kept.game = game;
      kept.lineup = lineup;
      kept.absence = absence;
    }
    return kept.answer as T;
  };
}
