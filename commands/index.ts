import type { Command } from '../src/discord/command.js';
import { away } from './away.js';
import { bullpen } from './bullpen.js';
import { card } from './card.js';
import { game } from './game.js';
import { help } from './help.js';
import { lineup } from './lineup.js';
import { orders } from './orders.js';
import { pitch } from './pitch.js';
import { starter } from './starter.js';
import { steal } from './steal.js';
import { sub } from './sub.js';
import { swing } from './swing.js';

export const COMMANDS: readonly Command[] = [
  game,
  starter,
  lineup,
  pitch,
  swing,
  steal,
  sub,
  bullpen,
  orders,
  away,
  card,
  help,
];
