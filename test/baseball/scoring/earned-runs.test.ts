import { expect, test } from 'vitest';
import { ball, DOUBLE, ERROR, FORCE, HOMER, OUT, Scorebook, SINGLE, TRIPLE, WALK } from './scorebook.js';

const PASSED_BALL = { kind: 'passed-ball', runners: 1 };
const DROPPED_FOUL = { kind: 'dropped-foul', errors: [2] };
const CAUGHT = { kind: 'steal', stealing: [1], retired: [{ from: 1, to: 2, by: [2, 6] }] };
const SACRIFICE_FLY = { kind: 'out', ball: ball('fly', 8), sacrifice: 'fly', runners: 1 };
const runs = (book, pitcher) => [book.line('pitching', pitcher).R, book.line('pitching', pitcher).ER];

test.each([
  [
    '9.16(a): a run that comes by hits, walks and a wild pitch is earned',
    [WALK, DOUBLE, { kind: 'wild-pitch', runners: 1 }],
    1,
    1,
  ],
  [
    '9.16(a): so is a man who reaches on a wild third strike',
    [{ ...OUT, batterTo: 1, also: 'wild-pitch' }, HOMER],
    2,
    2,
  ],
  ['9.16(a): nothing is earned after what should have been the third out', [OUT, OUT, ERROR, HOMER, HOMER], 3, 0],
  ['9.16(a): nor on the play that would have made it', [TRIPLE, OUT, ERROR, SACRIFICE_FLY], 1, 0],
  ['9.16(b): a man who reaches on an error is unearned', [ERROR, HOMER], 2, 1],
  [
    '9.16(b): so is one who reaches on a passed third strike',
    [{ ...OUT, batterTo: 1, also: 'passed-ball' }, HOMER],
    2,
    1,
  ],
  ['9.16(b): so is one who outlives a dropped foul', [DROPPED_FOUL, HOMER, HOMER], 2, 1],
  ['9.16(b): so is one who forces a man who was on by an error', [ERROR, FORCE, HOMER], 2, 1],
  ['9.16(b): interference is unearned, but is no missed out', [OUT, OUT, { kind: 'interference' }, HOMER], 2, 1],
  ['a batter who is out after a dropped foul is out once', [OUT, DROPPED_FOUL, OUT, HOMER], 1, 1],
  ['a man on by an error and caught stealing is out once', [OUT, ERROR, CAUGHT, HOMER], 1, 1],
  ['9.16(d): a run that needed a passed ball is unearned', [TRIPLE, PASSED_BALL, OUT, OUT, OUT], 1, 0],
  ['9.16(d): it turns earned when a hit would have scored it', [TRIPLE, PASSED_BALL, SINGLE], 1, 1],
  ['9.16(d): but not if a walk is all that follows', [TRIPLE, PASSED_BALL, WALK, OUT, OUT, OUT], 1, 0],
  [
    '9.16(f): an extra base on an error is taken back',
    [DOUBLE, { ...SINGLE, errors: [8], runners: 2 }, OUT, OUT, OUT],
    1,
    0,
  ],
  ['a muffed grounder would have moved a forced runner up', [WALK, ERROR, DOUBLE, OUT, OUT, OUT], 1, 1],
  ['a force at second would have scored a man from third', [TRIPLE, PASSED_BALL, WALK, FORCE, OUT, OUT], 1, 1],
])('%s', (_, plays, allowed, earned) => {
  expect(runs(new Scorebook().play(...plays), 'homeP')).toEqual([allowed, earned]);
});

test('9.16(g): an inherited runner is charged to the pitcher who put him on', () => {
  const book = new Scorebook().play(WALK).relieve('reliever').play(HOMER);
  expect([runs(book, 'homeP'), runs(book, 'reliever')]).toEqual([
    [1, 1],
    [1, 1],
  ]);
});

test('9.16(g): so is the batter who forces him', () => {
  const book = new Scorebook().play(WALK).relieve('reliever').play(FORCE, TRIPLE);
  expect([runs(book, 'homeP'), runs(book, 'reliever')]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test('9.16(g): a runner caught stealing takes the charge away with him', () => {
  const book = new Scorebook().play(WALK).relieve('reliever').play(CAUGHT, WALK, TRIPLE);
  expect([runs(book, 'homeP'), runs(book, 'reliever')]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test.each([
  [{ balls: 2, strikes: 0 }, 'homeP'],
  [{ balls: 3, strikes: 2 }, 'homeP'],
  [{ balls: 2, strikes: 2 }, 'reliever'],
  [{ balls: 1, strikes: 0 }, 'reliever'],
])('9.16(h): after a change at %o, a walk and its run go to %s', (count, pitcher) => {
  const book = new Scorebook().relieve('reliever', count).play(WALK, TRIPLE);
  expect(book.line('pitching', pitcher)).toMatchObject({ BB: 1, R: 1 });
});

test('9.16(i): a reliever has no benefit of the chances missed before him, though his team has', () => {
  const book = new Scorebook().play(OUT, OUT, ERROR).relieve('reliever').play(HOMER);
  expect([runs(book, 'homeP'), runs(book, 'reliever')]).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(book.scorer.runs.map((run) => run.earnedForTeam)).toEqual([false, false]);
});
