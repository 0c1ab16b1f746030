import { expect, test } from 'vitest';
import { HOMER, OUT, Scorebook, WALK } from './scorebook.js';

/** The visitors lead from the first inning by so many runs. */
const leadingBy = (runs) => new Scorebook().play(...Array(runs).fill(HOMER));
const final = (book) => book.until(10, 'away').box.decisions;

test('there is no decision until the game is over', () => {
  expect(leadingBy(1).until(9, 'home').play(OUT, OUT).box.decisions).toBeNull();
});

test('9.17(a), (d): a complete game has a winner and a loser, and no save', () => {
  expect(final(leadingBy(1))).toEqual({ win: 'awayP', loss: 'homeP', save: null });
});

test('9.17(a): a tie wipes out the pitchers of record', () => {
  const book = leadingBy(1)
    .until(7, 'home')
    .relieve('blower')
    .play(HOMER)
    .until(8, 'away')
    .relieve('loser')
    .play(HOMER);
  expect(final(book)).toEqual({ win: 'blower', loss: 'loser', save: null });
});

test('9.17(d): the loss goes to the pitcher who put the winning run on base', () => {
  expect(final(new Scorebook().play(WALK).relieve('reliever').play(HOMER)).loss).toBe('homeP');
});

test('9.17(b): a starter needs five innings', () => {
  expect(final(leadingBy(1).until(6, 'home').relieve('long')).win).toBe('awayP');
  expect(final(leadingBy(1).until(5, 'home').play(OUT, OUT).relieve('long')).win).toBe('long');
});

test('9.17(b): the win then goes to the most effective reliever, and to the earlier of two alike', () => {
  const knockedOut = () => leadingBy(9).until(5, 'home').relieve('first');
  expect(final(knockedOut().play(HOMER, OUT).relieve('second')).win).toBe('second');
  expect(final(knockedOut().until(7, 'home').play(OUT).relieve('second')).win).toBe('first');
});

test('9.17(b): four innings will do in a game called after five', () => {
  const { scorer } = leadingBy(1).until(5, 'home').relieve('reliever').until(6, 'away');
  expect(scorer.finalBoxScore().decisions).toEqual({ win: 'awayP', loss: 'homeP', save: 'reliever' });
});

test('a tie, and a game called before the fifth, have no decision', () => {
  expect(new Scorebook().until(8, 'away').scorer.finalBoxScore().decisions).toBeNull();
  expect(leadingBy(1).until(4, 'away').scorer.finalBoxScore().decisions).toBeNull();
});

test.each([
  ['(d)(1): an inning with a lead of three', 3, 9, [], 'closer'],
  ['(d)(1): not with a lead of four', 4, 9, [], null],
  ['(d)(1): nor for less than an inning', 3, 9, [OUT], null],
  ['(d)(2): one out, with the tying run on deck', 4, 9, [OUT, OUT, WALK, WALK], 'closer'],
  ['(d)(2): not with the tying run in the hole', 4, 9, [OUT, OUT, WALK], null],
  ['(d)(3): three innings with any lead', 8, 7, [], 'closer'],
])('9.19%s', (_, lead, inning, before, save) => {
  expect(
    final(
      leadingBy(lead)
        .until(inning, 'home')
        .play(...before)
        .relieve('closer'),
    ).save,
  ).toBe(save);
});
