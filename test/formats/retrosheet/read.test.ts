import { describe, expect, test } from 'vitest';
import { total } from '../../../src/baseball/scoring/lines.js';
import { boxOf, eventFile, half, lineOf, quiet } from './sample.js';

/** The home side's chances, as `position:putouts-assists-errors`. */
function chances({ home }) {
  const busy = home.fielding.filter(({ PO, A, E }) => PO + A + E > 0);
  return busy
    .map(({ position, PO, A, E }) => `${position}:${PO}-${A}-${E}`)
    .sort()
    .join(' ');
}

describe('the event field', () => {
  test.each([
    ['99 99/G ?', ''],
    ['W 99(1)99/GDP', ''],
    ['S8.BX2(8U4)', '2B:1-0-0 CF:0-1-0'],
    ['6!3#/G6M+', '1B:1-0-0 SS:0-1-0'],
    ['W 3(B)3(1)/LDP', '1B:2-0-0'],
    ['W 3(B)6(1)/GDP', '1B:1-1-0 SS:1-0-0'],
    ['W W.1-2 5(2)4(1)3/GTP', '1B:1-0-0 2B:1-1-0 3B:1-1-0'],
    ['W 64(1)E3', '1B:0-0-1 2B:1-1-0 SS:0-1-0'],
    ['W 6E4(1)/FO', '2B:0-0-1 SS:0-1-0'],
    ['K+WP.BX1(23)', '1B:1-0-0 C:0-1-0'],
    ['K.BX1(2E3)', '1B:0-0-1 C:0-1-0'],
    ['K+E2/TH.B-1', 'C:0-0-1'],
    ['S9.BX3(E9)(95)', '3B:1-0-0 RF:0-1-1'],
    ['W PO1(1E3)', '1B:0-0-1 P:0-1-0'],
    ['W CS2(2E4).1X3(85)', '2B:0-0-1 3B:1-0-0 C:0-1-0 CF:0-1-0'],
    ['C/E1 FLE5', '3B:0-0-1 P:0-0-1'],
    ['C', 'C:0-0-1'],
  ])('%s credits the fielders with "%s"', (events, expected) => {
    expect(chances(boxOf(eventFile(half(1, 0, events))))).toBe(expected);
  });

  test.each([
    ['W SB2.1X3(25)', { SB: 1, CS: 0 }],
    ['W CS2(2E6)', { SB: 0, CS: 1 }],
    ['W POCS2(1361)', { CS: 1 }],
    ['W DI.1-2', { SB: 0 }],
    ['T9 W SBH(UR);CS2(24)', { SB: 1, R: 1 }],
    ['T9 K+SBH', { SB: 1, R: 1, RBI: 0 }],
    ['H9 I', { HR: 1, RBI: 1 }],
    ['T9 E6.3-H', { RBI: 1 }],
    ['D9 E6.2-H', { RBI: 0 }],
    ['D9 E6.2-H(RBI)', { RBI: 1 }],
    ['D9 S9.2-H(NORBI)', { RBI: 0 }],
    ['W 99(1)99/GDP', { GIDP: 1 }],
    ['W 64(1)/FO/NDP.BX2(43)', { GIDP: 0 }],
  ])('%s gives the batters %o', (events, expected) => {
    const { batting } = boxOf(eventFile(half(1, 0, events))).away;
    expect(Object.fromEntries(Object.keys(expected).map((stat) => [stat, total(batting, stat)]))).toEqual(expected);
  });

  test('an error on a force play spares the runner, and any other the batter', () => {
    const earned = (error) =>
      lineOf(boxOf(eventFile(half(1, 0, `W ${error}.1-2 D8.2-H;1-3 K K K`))), 'pitching', 'hp').ER;
    expect([earned('E6/FO/G'), earned('E6/G')]).toEqual([0, 1]);
  });

  test("the file's answers on earned runs and decisions are not believed", () => {
    const box = boxOf(
      eventFile('info,wp,hp', half(1, 0, 'HR.B-H(UR) K K K'), half(1, 1, 'K K K'), quiet(2, 9), 'data,er,hp,0'),
    );
    expect(lineOf(box, 'pitching', 'hp').ER).toBe(1);
    expect(box.decisions.win).toBe('ap');
  });
});

describe('games unlike ours', () => {
  test('an automatic runner scores unearned against the pitcher who starts the inning, or is left on', () => {
    const relief = [half(10, 0, 'NP'), 'sub,hr,"Reliever",1,0,1'];
    const pinchRunner = [half(10, 0, 'NP'), 'sub,fast,"Fast",0,9,12'];
    const top = ['radj,a9,2', ...relief, ...pinchRunner, ...half(10, 0, 'K K HR.2-H K')];
    const box = boxOf(eventFile(quiet(1, 9), top, 'radj,h9,2', half(10, 1, 'K K K')));
    expect(lineOf(box, 'pitching', 'hr')).toMatchObject({ R: 2, ER: 1 });
    expect(lineOf(box, 'batting', 'fast').R).toBe(1);
    expect([box.home.leftOnBase, box.decisions.loss]).toEqual([1, 'hr']);
  });

  test('the home side may bat first, and the visitors walk off', () => {
    const ninth = [half(9, 1, 'HR W K K K'), half(9, 0, 'HR T9 S8.3-H')];
    const box = boxOf(eventFile('info,htbf,true', quiet(1, 8, [1, 0]), ninth));
    expect([box.away.innings.at(8), box.home.innings.at(8)]).toEqual([2, 1]);
    expect([box.away.leftOnBase, box.home.leftOnBase]).toEqual([1, 1]);
    expect(box.decisions).toEqual({ win: 'ap', loss: 'hp', save: null });
  });

  test('a game of seven innings ends on a walk-off, with a trailing runner unmentioned', () => {
    const box = boxOf(eventFile('info,innings,7', quiet(1, 6), half(7, 0, 'K K K'), half(7, 1, 'T9 W S8.3-H')));
    expect([box.home.leftOnBase, box.decisions.win]).toEqual([2, 'hp']);
  });

  test('a tie called in mid-inning has no decision', () => {
    const box = boxOf(eventFile(quiet(1, 5), half(6, 0, 'W')));
    expect([box.away.leftOnBase, box.decisions]).toEqual([1, null]);
  });

  test('a man who bats out of turn is credited with what he did', () => {
    const box = boxOf(eventFile('ladj,0,3', 'badj,a3,L', 'padj,hp,L', half(1, 0, 'HR', 3)));
    expect(lineOf(box, 'batting', 'a3').HR).toBe(1);
  });

  test('a courtesy runner from the lineup scores, and the man he ran for comes back', () => {
    const run = [half(1, 0, 'HP NP'), 'sub,a8,"Man",0,1,12', half(1, 0, 'T9.1-H K K K', 2)];
    const back = [half(1, 1, 'NP'), 'sub,a1,"Man",0,1,10', half(1, 1, 'K K K'), half(2, 0, 'S8')];
    const box = boxOf(eventFile(...run, ...back));
    expect(lineOf(box, 'batting', 'a8').R).toBe(1);
    expect(lineOf(box, 'batting', 'a1')).toMatchObject({ PA: 2, R: 0, H: 1 });
  });

  test('a pitcher who is also the DH bats on after he is relieved', () => {
    const records = [
      half(1, 0, 'HR K K K'),
      half(1, 1, 'K NP'),
      'sub,ar,"R",0,0,1',
      half(1, 1, 'K K'),
      half(2, 0, 'S8'),
    ];
    const box = boxOf(eventFile(...records).replace('start,ap,', 'start,a1,'));
    expect(lineOf(box, 'batting', 'a1').H).toBe(2);
    expect(lineOf(box, 'pitching', 'a1').outs).toBe(1);
  });

  test('presadj moves a runner to another pitcher', () => {
    const box = boxOf(
      eventFile(half(1, 0, 'NP'), 'sub,hr,"R",1,0,1', half(1, 0, 'W'), 'presadj,hp,1', half(1, 0, 'T9.1-H', 2)),
    );
    expect(box.home.pitching.map(({ R }) => R)).toEqual([1, 0]);
  });

  test('the count on a substitution decides who has the walk', () => {
    const box = boxOf(eventFile('play,1,0,a1,31,BBCB,NP', 'sub,hr,"R",1,0,1', 'play,1,0,a1,31,BBCB.B,W'));
    expect(box.home.pitching.map(({ BB, BF }) => [BB, BF])).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });
});

describe('a file that has been through other programs', () => {
  const text = eventFile(half(1, 0, 'S8 D7.1-H K K K'), 'com,"an odd " quote, and a comma"', half(1, 1, 'W'));

  test.each([
    ['bare carriage returns', text.replaceAll('\r\n', '\r')],
    ['a byte-order mark, and no last line end', `\ufeff${text.trimEnd()}`],
    ['empty lines and padding', text.replaceAll('\r\n', ' \n\n').replaceAll(',', ', ')],
    ["a spreadsheet's empty cells", text.replaceAll('\r\n', ',,\r\n,,,\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['control-Z', `${text}\u001a`],
  ])('reads the same with %s', (_, content) => {
    expect(boxOf(content)).toEqual(boxOf(text));
  });
});
