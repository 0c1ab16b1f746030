import type { CardRules } from '../../../game/ruleset.js';

export const glossary: CardRules['glossary'] = [
  [
    '4-7',
    "A roll. The white die picks the column (1-3 the batter's card, 4-6 the pitcher's) and the red dice the row.",
  ],
  ['1-7 /', 'A split: the first result on a d20 of 1-7, the second on the rest.'],
  ['SINGLE*, SINGLE**', 'A single on which the runners move one base, or two.'],
  ['SINGLE(cf), DOUBLE(lf)', 'A hit to that fielder. The runners may try for one more base.'],
  ['DOUBLE**', 'A double on which the runners move two bases and no more.'],
  ['N-HR', 'A homer for a batter with N (normal) power; SINGLE** for a W (weak) one.'],
  ['◆', "A ballpark homer, if the d20 is within the park's number; otherwise a fly B."],
  ['▼', "A ballpark single, if the d20 is within the park's number; otherwise a lineout."],
  [
    'gb A, B, C',
    'A ground ball. With a man on first, A is a double play, B a force at second, and C moves the runners up.',
  ],
  ['+', 'After a ground ball: SINGLE** if the whole infield is in.'],
  [
    'fly A, B, B?, C',
    'A flyout. On A all runners move up, on B a man on third scores, on B? he may try to, and on C all hold.',
  ],
  ['X', "A fielder's chance: the d20 against his range, and three dice against his error rating."],
  ['#', 'On the range chart: a single if the fielder is playing in or holding a runner.'],
  ['lomax', 'A liner into as many outs as there are runners to double off.'],
  ['$', 'Clutch. With two out and a man in scoring position, a marked out is SINGLE** and a marked hit a popout.'],
  ['•', 'A dot: an out that is SINGLE** while the pitcher is tired, or against the squeeze defense.'],
  ['+injury', 'The batter rolls on the injury chart after the play.'],
  ['on base 38 v L, 42 v R', 'The chances in 108 of reaching base on each side of a card, in a neutral park.'],
  ['running 1-14', "His safe number for an extra base, before the fielder's arm and the situation."],
  [
    '*2-6/10 (15-8)',
    'Stealing. Two dice showing 2-6 get him his lead, and a 10 picks him off. The d20 then needs 1-15 if he has the lead, and 1-8 if not. The star gives him the lead unless he is held.',
  ],
  ['-/-', 'A dash stealer, who may not steal.'],
  ['bunting, hit and run', 'Grades, with A the best. The defense can move them.'],
  ['lf-1(-3)e8', 'Fielding: range 1 (best) to 5, arm -6 (best) to +5, and errors in a full season.'],
  ['T, pb', "The d20 ranges for a catcher's wild throw and passed ball."],
  [
    'starter(7)*',
    'He can tire from the 7th inning on, his dot. The star means less rest, and injuries of at most four days.',
  ],
  [
    'relief(2)/4',
    'He can tire from his 2nd inning on, and needs 2 batters to warm up. As a closer he is good for 4 outs; an N is tired at once.',
  ],
  ['hold', "Added, with the catcher's arm, to a stealer's safe number."],
  ['wp, bk', "The d20 ranges for a pitcher's wild pitch and balk."],
  ['hitting card 1W', 'Which of the eight shared cards a pitcher bats with, and his power.'],
  ['iron hitter', 'He is never hurt for more than two days (B.1).'],
];
