import { startComposer } from './composer.js';
import { startLog } from './log.js';
import { startSidebar } from './sidebar.js';
import { connect } from './state.js';

startSidebar();
startLog();
startComposer();
connect();
