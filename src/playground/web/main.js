import { startClock } from './clock.js';
import { startComposer } from './composer.js';
import { startLog } from './log.js';
import { startNavigation } from './navigation.js';
import { connect } from './state.js';

startNavigation();
startClock();
startLog();
startComposer();
connect();
