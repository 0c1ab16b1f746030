import type { CardRules } from '../../../game/ruleset.js';
import type { StatisPro } from '../parts.js';
import { face, summary } from './face.js';
import { glossary } from './glossary.js';
import { makeCards } from './make-cards.js';
import { notation } from './notation.js';
import { scout } from './scout.js';

export const cardRules: CardRules<StatisPro> = {
  makeCards,
  twoSidedCards: false,
  notation,
  scout,
  face,
  summary,
  glossary,
};
