import fc from 'fast-check';
import { expect, test } from 'vitest';
import { total } from '../../../src/baseball/scoring/lines.js';
import { InputError } from '../../../src/formats/input-error.js';
import { boxText } from '../../../src/formats/retrosheet/box-text.js';
import { readEventFile } from '../../../src/formats/retrosheet/read.js';
import { scoreGame } from '../../../src/formats/retrosheet/read-game.js';
import { boxOf, eventFile, FIRST_LINE, half } from './sample.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);

test.each([
  [half(1, 0, 'BB'), /"BB" is not a play/],
  [half(1, 0, 'S8.1-4'), /"1-4" is not an advance/],
  [half(1, 0, 'S8.2-H'), /from second, which is empty/],
  [half(1, 0, 'W W'), /runner from first is caught up with/],
  [half(1, 0, 'D8 WP.2-1'), /backward/],
  [half(1, 0, 'W S8.1-2;1-3'), /same runner twice/],
  [half(1, 0, 'W WP.B-1'), /batter, whose turn is not over/],
  [half(1, 0, 'K K W 64(1)3/GDP'), /4 outs/],
  [half(1, 0, 'K K K K'), /leave the home side at bat in inning 1 with 0 out/],
  [[...half(1, 0, 'K K'), ...half(1, 1, 'K')], /leave the visitors at bat in inning 1 with 2 out/],
  [['play,1,0,nobody,??,,K'], /"nobody" is not in the batting order/],
  [['play,1,0,a1,??,K'], /6 fields, and needs 7/],
  [['play,one,0,a1,??,,K'], /inning is "one"/],
  [['sub,x,"X",0,1,11'], /must follow a play/],
  [[...half(1, 0, 'NP'), 'sub,x,"X",0,1,13'], /position is "13"/],
  [[...half(1, 0, 'W'), 'radj,a9,2'], /before the first play of its half/],
  [[...half(1, 0, 'W'), 'presadj,ap,1'], /"ap" has not pitched for the side in the field/],
  [[...half(1, 0, 'E6'), 'com,"Without the misplay: 1-2"'], /does not fit the play/],
  [['start,x,"X",0,1,8'], /Two starters/],
  [['info,date,02/05/2006'], /must be year first/],
  [['info,date,2006/02/30'], /must be year first/],
  [['stat,bline,a1,0,1,1,4'], /box score file/],
  [['plya,1,0,a1,??,,K'], /"plya" is not a kind of record/],
])('%j is refused at its last line', (records, cause) => {
  const read = () => boxOf(eventFile(records));
  expect(read).toThrow(InputError);
  expect(read).toThrow(`test.EVA, line ${FIRST_LINE + records.length - 1}: `);
  expect(read).toThrow(cause);
});

test.each([
  ['', /test.EVA has no games/],
  ['RAM,A,Ramsey,Rams\r\n', /line 1: An event file begins with/],
  ['id;ELK200605020\r\n', /line 1: .* Save it with commas/],
  ['PK\u0003\u0004', /unpack it/],
  [eventFile(), /line 1: Game "ELK200605020" has no plays/],
  [eventFile(half(1, 0, 'K')).replace('info,visteam', 'info,site'), /line 1: .* no info,visteam/],
  [eventFile(half(1, 0, 'K')).replace(/start,h4.*\r\n/, ''), /slot 4 of the home side/],
  [eventFile(half(1, 0, 'K')).replace(/start,hp.*\r\n/, ''), /nobody at pitcher for the home side/],
])('a file that lacks something says what: %#', (text, cause) => {
  expect(() => boxOf(text)).toThrow(cause);
});

/** Any file is either refused by name, or gives box scores that prove (9.03(c)). */
function refusedOrSound(content) {
  let games = [];
  try {
    games = readEventFile(content, 'fuzz.EVA');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^fuzz\.EVA(, line \d+:| has no games| is not a text file)/);
  }
  for (const game of games) {
    const box = scoreGame(game);
    expect(boxText(game, box)).not.toMatch(/NaN|[^\P{Cc}\n]/u);
    for (const [offense, defense] of [
      [box.away, box.home],
      [box.home, box.away],
    ]) {
      const runs = total(offense.batting, 'R');
      expect(total(defense.pitching, 'R')).toBe(runs);
      expect(total(defense.pitching, 'ER')).toBeLessThanOrEqual(runs);
      const automatic = String(content).includes('radj');
      const accounted = runs + offense.leftOnBase + total(defense.pitching, 'outs');
      if (!automatic) expect(total(offense.batting, 'PA')).toBe(accounted);
    }
  }
}

const piece = (text) => fc.constantFrom(...text.split(' '));
const joined = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(''));
const several = (part, most, separator = '') =>
  fc.array(part, { maxLength: most }).map((pieces) => pieces.join(separator));

const notes = several(piece('(E2) (26) (6E4) (E) (99) (UR) (NR) (RBI) (WP) (PB) (E5/TH) ()'), 2);
const running = joined(piece('SB2 SB3 SBH CS2 CSH PO1 PO3 POCS2 POCSH'), notes);
const basic = fc.oneof(
  piece('S8 D T9 HR DGR W IW HP C K K23 K2E3 FC5 E6 6E3 FLE2 WP PB BK OA DI 99 8 63'),
  joined(several(joined(piece('6 64 5 99 6E4'), piece('(1) (2) (3) (B)')), 2), piece('3 E3 43(1) 2(3)')),
  joined(piece('K+ W+ SB3; S8+ WP;'), fc.oneof(running, piece('WP PB E2 OA'))),
  running,
);
const advance = joined(piece('B 1 2 3'), piece('- - X'), piece('1 2 3 H H'), notes);
const event = joined(
  basic,
  several(piece('/G /L /SF /SH /GDP /DP /FO /E2 /F78'), 2),
  fc.constant('.'),
  several(advance, 3, ';'),
);
const setting = piece('K W D8 T9 W|W.1-2 T9|W K|K|E6 W|W.1-2|W.2-3;1-2').map((events) => events.replaceAll('|', ' '));

test('any play in any situation is refused or scored soundly', () => {
  const file = (before, first, next) => eventFile(half(1, 0, `${before} ${first} ${next}`));
  fc.assert(
    fc.property(setting, event, piece('NP K BK'), (...parts) => refusedOrSound(file(...parts))),
    { numRuns: RUNS * 2 },
  );
});

test('so is a good file with characters changed and lines lost, repeated or moved', () => {
  const top = [
    ...half(1, 0, 'W NP'),
    'sub,x,"X",0,1,12',
    'sub,hr,"R",1,0,1',
    ...half(1, 0, 'E6.1-3 K+SB2 HR.3-H;2-H 8 63', 2),
  ];
  const bottom = [
    'radj,h9,2',
    'presadj,ap,2',
    'play,1,1,h1,02,,NP',
    'sub,y,"Y",1,1,11',
    'play,1,1,y,02,,K',
    ...half(1, 1, 'S8.2-H', 2),
  ];
  const good = eventFile(top, bottom).split('\r\n');
  const line = fc.nat(good.length - 1);
  const typed = fc.oneof(fc.string({ maxLength: 2, unit: 'binary' }), piece('0 1 2 9 , " ( a h'));
  const edit = fc.oneof(
    fc.tuple(line, fc.nat(30), typed).map(
      ([at, column, text]) =>
        (lines) =>
          lines.with(at, lines[at].slice(0, column) + text + lines[at].slice(column + 1)),
    ),
    line.map((at) => (lines) => lines.with(at, '')),
    fc.tuple(line, line).map(
      ([at, from]) =>
        (lines) =>
          lines.toSpliced(at, 0, lines[from]),
    ),
    fc.tuple(line, line).map(
      ([a, b]) =>
        (lines) =>
          lines.with(a, lines[b]).with(b, lines[a]),
    ),
  );
  const damaged = fc
    .array(edit, { maxLength: 3 })
    .map((edits) => edits.reduce((lines, apply) => apply(lines), good).join('\n'));
  expect(total(boxOf(good.join('\n')).away.batting, 'R')).toBe(3);
  fc.assert(fc.property(damaged, refusedOrSound), { numRuns: RUNS });
});

test('so are any bytes at all', () => {
  fc.assert(fc.property(fc.uint8Array(), refusedOrSound), { numRuns: RUNS / 4 });
});
