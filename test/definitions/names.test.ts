import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { describe, expect, it } from 'vitest';
import { breaks, programNames, publicNames, RELEASED_NAMES, slashNames } from '../../scripts/definitions/names.js';

describe('the public names', () => {
  it('all work as they did when they were released', () => {
    const released = JSON.parse(readFileSync(RELEASED_NAMES, 'utf8'));
    expect(Object.keys(released)).toEqual(expect.arrayContaining(['/game start', 'dugout start', 'button move']));
    expect(breaks(released, publicNames())).toEqual([]);
  });
});

describe('a change to a slash command', () => {
  const [STRING, INTEGER] = [3, 4];
  const choices = (...values) => values.map((value) => ({ name: value, value }));
  const base = { name: 'base', type: STRING, choices: choices('second', 'third') };
  const lead = { name: 'lead', type: INTEGER, min_value: 1, max_value: 9 };
  const steal = (...options) => ({ name: 'steal', options });
  const breaksAfter = (...commands) => breaks(slashNames([steal(base, lead)]), slashNames(commands));

  it.each([
    ['/steal lead: is gone', steal(base, { ...lead, name: 'jump' })],
    ['/steal lead: was Integer and is now String', steal(base, { ...lead, type: STRING })],
    ['/steal lead: is now required', steal(base, { ...lead, required: true })],
    ['/steal lead: now has a minimum of 2', steal(base, { ...lead, min_value: 2 })],
    ['/steal lead: now has a maximum of 8', steal(base, { ...lead, max_value: 8 })],
    ['/steal lead: no longer takes any other value', steal(base, { ...lead, choices: choices(1) })],
    ['/steal base: no longer takes third', steal({ ...base, choices: choices('second', 'home') }, lead)],
    ['/steal runner: is new and required', steal(base, lead, { name: 'runner', type: STRING, required: true })],
  ])('is a break when %s', (fault, changed) => {
    expect(breaksAfter(changed)).toEqual([fault]);
  });

  it('is a break when the command gains subcommands', () => {
    expect(breaksAfter(steal({ name: 'now', type: 1, options: [base, lead] }))).toContain('/steal is gone');
  });

  it('is no break when it only adds', () => {
    const wider = steal({ ...base, choices: choices('second', 'third', 'home') }, { ...lead, max_value: 20 });
    const bunt = { name: 'bunt', options: [{ ...base, required: true }] };
    expect(breaksAfter({ ...wider, options: [...wider.options, { name: 'runner', type: STRING }] }, bunt)).toEqual([]);
  });
});

describe('a change to the program', () => {
  const names = (build) => programNames(new Command('dugout').addCommand(build(new Command('box'))));
  const released = names((box) => box.argument('[file]').option('-c, --csv'));

  it.each([
    ['dugout box -c is gone', (box) => box.argument('[file]').option('--csv')],
    [
      'dugout box --csv was switch and is now value',
      (box) => box.argument('[file]').option('-c').option('--csv <file>'),
    ],
    ['dugout box argument 1 is now required', (box) => box.argument('<file>').option('-c, --csv')],
    [
      'dugout box --year is new and required',
      (box) => box.argument('[file]').option('-c, --csv').addOption(new Option('--year <year>').makeOptionMandatory()),
    ],
  ])('is a break when %s', (fault, build) => {
    expect(breaks(released, names(build))).toEqual([fault]);
  });
});
