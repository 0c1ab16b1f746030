import { expect, it } from 'vitest';
import { readEnvFile } from '../../src/formats/env-file.js';

const clean = 'PORT=3100\nDATABASE_PATH=C:\\new\\rosters.sqlite\n';

it.each<[string, string | Uint8Array]>([
  ['from PowerShell, in UTF-16', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with names in small letters', clean.replace('PORT', 'port')],
  ['with spaces and a comment', clean.replace('=3100', '\u00a0= 3100 # ours')],
  ['with double quotes', clean.replace(/=(.*)/g, '="$1"')],
  ['with curly quotes', clean.replace(/=(.*)/g, '=“$1”')],
  ["with a shell's words", clean.replace('PORT', 'set PORT').replace('DATA', '$env:DATA')],
  ['with a stray twin in small letters', `${clean}port=1`],
])('reads a .env file %s', (_, content) => {
  expect(readEnvFile(Buffer.from(content), '.env')).toEqual({ PORT: '3100', DATABASE_PATH: 'C:\\new\\rosters.sqlite' });
});
