import { test } from 'vitest';
import { applyPlay, settle } from '../../../src/baseball/apply-play.js';
import { bothSides, occupied } from '../../../src/baseball/situation.js';
import { drawUp } from '../../../src/baseball/sketch.js';
import { SeededDice } from '../../../src/dice/seeded.js';
import { ball, Scorebook } from '../../baseball/scoring/scorebook.js';
import { expectRoundTrip } from './round-trip.js';

// A league may bring its own charts, so the export must hold for plays that the packaged ones never make.

const GAMES = Number(process.env.ROUND_TRIP_GAMES ?? 160) / 5;
const time = { starts: 0, reliefs: 0, at: {} };

function oddSketch(dice, bases) {
  const one = (...choices) => choices[dice.pick('choice', choices.length)];
  const rarely = (value) => one(value, undefined, undefined, undefined);
  const some = () => occupied(bases).filter(() => one(true, false, false));
  // The ball always comes back to first base, so that any of these can follow any other.
  const fielders = () => one([3], [3, 6, 3], [3, 1, 4, 3]);
  const errors = () => one([6], [2], [8, 5]);
  const common = {
    runners: one(0, 1, 2, [0, 0, 1], [1, 2, 1], undefined),
    retired: some().map((from) => ({ from, to: from + one(0, 1, 1), by: fielders(), tagged: rarely(true) })),
    errors: rarely(errors()),
    unaided: rarely(1),
  };
  const batted = ball(one('ground', 'ground', 'bunt', 'line', 'fly', 'foul-pop'), one(1, 3, 6, 8));
  const pitch = { stealing: some(), also: rarely(one('wild-pitch', 'passed-ball')) };
  return {
    ...common,
    ...one(
      { kind: 'out', ball: batted, batterOut: fielders(), sacrifice: rarely(one('bunt', 'fly')) },
      { kind: 'fielders-choice', ball: batted, batterTo: rarely(2), sacrifice: rarely('bunt') },
      { kind: 'error', ball: batted, errors: errors(), batterTo: rarely(2), batterOut: rarely(fielders()) },
      {
        kind: one('single', 'double'),
        ball: batted,
        runners: one(2, 3),
        batterTo: rarely(3),
        batterOut: rarely([8, 5]),
      },
      { kind: 'strikeout', batterTo: rarely(1), ...pitch },
      { kind: 'walk', ...pitch },
      { kind: one('steal', 'pickoff', 'wild-pitch', 'passed-ball', 'balk'), stealing: some() },
      { kind: one('home-run', 'hit-by-pitch', 'interference'), runners: undefined, retired: [], errors: undefined },
    ),
  };
}

/** Leaves out what no chart could mean: a wild pitch that nobody gains by, or a batter who laps a runner. */
function isPossible(situation, sketch) {
  const play = settle(situation, drawUp(situation.bases, sketch));
  const batter = play.advances.find(({ from, out }) => from === 0 && !out);
  const stranded = occupied(situation.bases).filter((base) => !play.advances.some(({ from }) => from === base));
  const gotAway = ['wild-pitch', 'passed-ball'].includes(play.also ?? play.kind);
  if (gotAway && play.advances.every(({ out }) => out)) return false;
  if (play.advances.length === 0 || (batter?.to > 1 && stranded.some((base) => base <= batter.to))) return false;
  try {
    applyPlay(situation, play, 'batter');
    return true;
  } catch {
    return false;
  }
}

test('games of made-up plays export and read back to the same box score', { timeout: 60_000 + GAMES * 100 }, () => {
  for (let count = 0; count < GAMES; count++) {
    const dice = new SeededDice(`odd ${count}`);
    const book = new Scorebook((side, mark) => `${side}x${String(mark === 'P' ? 0 : mark).padStart(3, '0')}`);
    const used = bothSides((side) => [...book.order[side], book.pitchers[side]]);
    while (book.situation.inning < 9) {
      const fielding = book.situation.batting === 'away' ? 'home' : 'away';
      if (dice.roll('change', 12) === 1) {
        used[fielding].push(`${fielding}x${100 + used[fielding].length}`);
        book.relieve(used[fielding].at(-1));
      }
      const sketch = oddSketch(dice, book.situation.bases);
      if (isPossible(book.situation, sketch)) book.play(sketch);
    }
    const clubs = bothSides((side) => {
      const players = used[side].map((id) => ({ id, name: id, surname: id, bats: 'R', throws: 'R', time }));
      return { code: side, city: side, nickname: side, dh: true, players };
    });
    expectRoundTrip({ clubs, dh: true, light: 'day', events: book.entries }, `game ${count}`);
  }
});
