import { expect, test } from 'vitest';
import { ball, DOUBLE_PLAY, ERROR, FORCE, HOMER, OUT, Scorebook, SINGLE, TRIPLE, WALK } from './scorebook.js';

const FLY = { kind: 'out', ball: ball('fly', 8), sacrifice: 'fly', runners: 1 };
const BUNT = { kind: 'out', ball: ball('bunt', 1), sacrifice: 'bunt', runners: 1 };

test.each([
  ['9.02(a)(1): a walk is no at-bat', [WALK], { PA: 1, AB: 0, BB: 1 }],
  ['9.02(a)(1): nor is interference', [{ kind: 'interference' }], { PA: 1, AB: 0, CI: 1 }],
  ['9.14(b): an intentional walk is also a walk', [{ kind: 'intentional-walk' }], { BB: 1, IBB: 1 }],
  ['9.04(a)(1): a home run bats in the batter', [WALK, HOMER], { H: 1, HR: 1, R: 1, RBI: 2 }],
  ['9.04(a)(2): a walk with the bases full bats one in', [WALK, WALK, WALK, WALK], { RBI: 1 }],
  ['9.04(a)(2): a wild ball four does not', [TRIPLE, { ...WALK, also: 'wild-pitch', runners: 1 }], { RBI: 0 }],
  ['9.04(a)(3): a run that needed no error is batted in', [TRIPLE, { ...ERROR, unaided: 1 }], { AB: 1, H: 0, RBI: 1 }],
  ['9.04(a)(3): but not with two out', [OUT, OUT, TRIPLE, { ...ERROR, unaided: 1 }], { RBI: 0 }],
  ['9.04(b)(1): no run is batted in on a force double play', [TRIPLE, WALK, DOUBLE_PLAY], { GIDP: 1, RBI: 0 }],
  ['9.04(a)(1): one is on a single force', [TRIPLE, WALK, { ...FORCE, runners: 1 }], { GIDP: 0, RBI: 1 }],
  ['9.08(a): a sacrifice bunt is no at-bat', [WALK, BUNT], { AB: 0, SH: 1 }],
  ['9.08(d): nor is a fly that scores a run', [TRIPLE, FLY], { AB: 0, SF: 1, RBI: 1 }],
  ['9.08(d): one that only moves a runner is', [WALK, FLY], { AB: 1, SF: 0 }],
])('%s', (_, plays, line) => {
  expect(new Scorebook().play(...plays).line('batting', `away${plays.length}`)).toMatchObject(line);
});

test('9.07(d): nobody steals when one man is thrown out on a double steal', () => {
  const steal = { kind: 'steal', stealing: [1, 2], runners: 1, retired: [{ from: 2, to: 3, by: [2, 5] }] };
  const book = new Scorebook().play(WALK, WALK, steal);
  expect(book.line('batting', 'away1')).toMatchObject({ SB: 0, CS: 1 });
  expect(book.line('batting', 'away2')).toMatchObject({ SB: 0, CS: 0 });
});

test('9.07(h): a man picked off his own base is not caught stealing', () => {
  const book = new Scorebook().play(WALK, { kind: 'pickoff', retired: [{ from: 1, to: 1, by: [1, 3] }] });
  expect(book.line('batting', 'away1').CS).toBe(0);
  expect(book.line('pitching', 'homeP')).toMatchObject({ outs: 1, BF: 1 });
});

test('9.09, 9.10, 9.11: the pivot of a double play has a putout and an assist', () => {
  const book = new Scorebook().play(WALK, DOUBLE_PLAY, OUT);
  const chances = (player) => [book.line('fielding', player).PO, book.line('fielding', player).A];
  expect(['home6', 'home4', 'home3', 'home2'].map(chances)).toEqual([
    [0, 1],
    [1, 1],
    [1, 0],
    [1, 0],
  ]);
  expect(book.box.home.doublePlays).toBe(1);
});

test('9.10(a)(1): a rundown gives a man one assist however often he throws', () => {
  const book = new Scorebook().play(WALK, { kind: 'pickoff', retired: [{ from: 1, to: 2, by: [1, 3, 6, 3, 6] }] });
  expect(book.line('fielding', 'home3')).toMatchObject({ PO: 0, A: 1 });
  expect(book.line('fielding', 'home6')).toMatchObject({ PO: 1, A: 1 });
});

test('9.15(b): a batter who leaves with two strikes has the strikeout, and his substitute anything else', () => {
  const twoStrikes = { balls: 0, strikes: 2 };
  const book = new Scorebook().pinchHit('first', twoStrikes).play(OUT).pinchHit('second', twoStrikes).play(SINGLE);
  const turns = ['away1', 'first', 'away2', 'second'].map((player) => book.line('batting', player).AB);
  expect(turns).toEqual([1, 0, 0, 1]);
});

test('9.02(g): men left on include the batter whose grounder forces the third out', () => {
  const { away } = new Scorebook().play(HOMER, OUT, OUT, WALK, WALK, FORCE).box;
  expect(away).toMatchObject({ leftOnBase: 2, innings: [1] });
});

test('9.02(g): men on base at a walk-off are left there once, however often the box score is read', () => {
  const book = new Scorebook().until(9, 'home').play(WALK, WALK, WALK, WALK);
  expect([book.box.home.leftOnBase, book.box.home.leftOnBase]).toEqual([3, 3]);
});
