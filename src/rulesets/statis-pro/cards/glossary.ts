import type { CardRules } from '../../../game/ruleset.js';

export const glossary: CardRules['glossary'] = [
  ['11-88', 'The 64 random numbers. Digits run from 1 to 8, so 21 comes right after 18.'],
  [
    'PB',
    "Control. A PB flip in this range is read on the pitcher's card, and any other number on the batter's. 2-9 is the best. Among a card's results, a passed ball.",
  ],
  [
    'SR, RR',
    'Points as a starter and in relief. A hit, walk, hit batter, run, wild pitch or passed ball costs one; at 0 he is spent. A rating of 0 bars him from that job.',
  ],
  [
    'CHT',
    'His side (L, R, or S for switch) and P for power or N for normal; P alone is a pitcher. It decides what kind of outs he makes.',
  ],
  ['OBR', 'Running the bases, from A, the fastest, to E.'],
  ['SP', 'Stealing, from A, the best, to E.'],
  ['SAC', 'Bunting, from AA, the best, to DD.'],
  ['H&R', 'Hitting behind a runner, from 0 to 2, the best.'],
  ['INJ', 'How long his injuries last, from 0, the shortest, to 8.'],
  ['E', 'Errors, from E0, who makes none, to E10. Out of position, anyone is E10.'],
  ['CD', 'Great plays with men on base, from CD1 to CD4, the best.'],
  ['T', "Throwing. An outfielder's arm runs up to T5, the best; a catcher's is TA, the best, TB or TC."],
  [
    'BD',
    "A flip that, with men on base, goes to this section of the batter's card. Every runner scores on a hit there.",
  ],
  ['Z', 'A flip that brings an unusual play, an ejection or an injury.'],
  ['1BF', 'An infield single. Runners move up one base.'],
  ['1B7, 1B8, 1B9', "A single to left, center or right. Off the pitcher's card, runners move up two."],
  ['2B7, 2B8, 2B9', 'A double to left, center or right.'],
  ['3B8', 'A triple to center.'],
  ['HR', 'A home run.'],
  ['K', 'A strikeout.'],
  ['W', 'A walk.'],
  ['HPB', 'Hit by a pitch.'],
  [
    'BK, WP',
    'A balk or a wild pitch, if a man is on base and the next flip says Yes. A passed ball is checked the same way.',
  ],
  ['Out', 'The next flip says what kind of out, and whether it is checked for an error.'],
];
