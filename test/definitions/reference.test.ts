import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMAND_REFERENCE, commandReference } from '../../scripts/definitions/reference.js';

describe('docs/commands.md', () => {
  it('is current', () => {
    expect(readFileSync(COMMAND_REFERENCE, 'utf8'), 'Run npm run reference').toBe(commandReference());
  });
});
