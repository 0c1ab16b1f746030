import type { CardRules } from '../../../game/ruleset.js';
import type { Jhml } from '../parts.js';
import { face, summary } from './face.js';
import { glossary } from './glossary.js';
import { makeCards } from './make-cards.js';
import { notation } from './notation.js';
import { scout } from './scout.js';

export const cardRules: CardRules<Jhml> = { makeCards, twoSidedCards: true, notation, scout, face, summary, glossary };
