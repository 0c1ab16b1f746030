// Writes docs/commands.md from the commands' definitions: npm run reference
import { writeFileSync } from 'node:fs';
import { COMMAND_REFERENCE, commandReference } from './definitions/reference.js';

writeFileSync(COMMAND_REFERENCE, commandReference());
