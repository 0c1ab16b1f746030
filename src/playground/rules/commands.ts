import { z } from 'zod';
import { refuse } from '../errors.js';
import { OptionType as Type } from '../protocol.js';
import type { Choice } from '../types.js';
import { count, distinct, readForm, snowflake, text } from './form.js';

export const SLASH_COMMAND = 1;

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  channel_types?: number[];
  options?: CommandOption[];
}

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const translations = z.record(z.string(), text(1, 100)).optional();
const localized = { name_localizations: translations, description_localizations: translations };
const named = {
  name: z.string().refine(isSlashName, 'Must be 1 to 32 lowercase characters without spaces'),
  description: text(1, 100),
  ...localized,
};
const parameterFields = { ...named, required: z.boolean().optional() };

function isSlashName(name: string): boolean {
  return NAME.test(name) && name === name.toLowerCase();
}

export function choiceList(value: z.ZodType<string | number>): z.ZodType<Choice[]> {
  return z.array(z.strictObject({ name: text(1, 100), name_localizations: translations, value })).max(25);
}

export function choiceValue(optionType: number): z.ZodType<string | number> {
  if (optionType === Type.string) return text(0, 100);
  return optionType === Type.integer ? z.int() : z.number();
}

const suggestible = { ...parameterFields, autocomplete: z.boolean().optional() };
const range = { min_value: z.number().optional(), max_value: z.number().optional() };

const parameters = [
  z.strictObject({
    type: z.literal(Type.string),
    ...suggestible,
    choices: choiceList(choiceValue(Type.string)).optional(),
    min_length: count(0, 6000),
    max_length: count(1, 6000),
  }),
  z.strictObject({
    type: z.literal(Type.integer),
    ...suggestible,
    ...range,
    choices: choiceList(choiceValue(Type.integer)).optional(),
  }),
  z.strictObject({
    type: z.literal(Type.number),
    ...suggestible,
    ...range,
    choices: choiceList(choiceValue(Type.number)).optional(),
  }),
  z.strictObject({ type: z.literal(Type.channel), ...parameterFields, channel_types: z.array(z.int()).optional() }),
  z.strictObject({
    type: z.literal([Type.boolean, Type.user, Type.role, Type.mentionable, Type.attachment]),
    ...parameterFields,
  }),
] as const;

export function isSubcommand({ type }: CommandOption): boolean {
  return type === Type.subcommand || type === Type.group;
}

function level(option: z.ZodType<CommandOption>): z.ZodOptional<z.ZodType<CommandOption[]>> {
  return z
    .array(option.refine((it) => !(it.autocomplete && it.choices?.length), 'Choices cannot go with autocomplete'))
    .max(25)
    .refine((list) => distinct(list.map(({ name }) => name)), 'Option names must be unique')
    .refine(
      (list) => list.every((it, index) => !it.required || list.slice(0, index).every((before) => before.required)),
      'Required options must be placed before non-required options',
    )
    .refine(
      (list) => list.every(isSubcommand) || !list.some(isSubcommand),
      'Subcommands and groups cannot stand beside other options',
    )
    .optional();
}

const subcommand = z.strictObject({
  type: z.literal(Type.subcommand),
  ...named,
  options: level(z.discriminatedUnion('type', parameters)),
});
const group = z.strictObject({ type: z.literal(Type.group), ...named, options: level(subcommand) });

const command = z
  .strictObject({
    id: snowflake.optional(),
    type: z.literal([SLASH_COMMAND, 2, 3]).default(SLASH_COMMAND),
    name: text(1, 32),
    description: text(0, 100).default(''),
    ...localized,
    options: level(z.discriminatedUnion('type', [group, subcommand, ...parameters])),
    default_member_permissions: z
      .union([z.string().regex(/^\d+$/), z.int().min(0)])
      .transform(String)
      .optional(),
    dm_permission: z.boolean().optional(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .optional(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .optional(),
    nsfw: z.boolean().optional(),
  })
  .refine((it) => it.type !== SLASH_COMMAND || isSlashName(it.name), {
    path: ['name'],
    message: 'Must be 1 to 32 lowercase characters without spaces',
  })
  .refine(
    (it) => (it.type === SLASH_COMMAND ? it.description : !it.description && !it.options?.length),
    'A slash command needs a description; other commands take neither description nor options',
  )
  .refine((it) => textLength(it) <= 8000, 'Command exceeds maximum size (8000)');

const commandList = z
  .array(command)
  .refine((list) => distinct(list.map(({ type, name }) => `${type} ${name}`)), 'Command names must be unique');

export type CommandDefinition = z.infer<typeof command>;

function textLength({ name, description, choices = [], options = [] }: CommandOption): number {
  const own = [name, description, ...choices.flatMap((choice) => [choice.name, choice.value])].join('').length;
  return options.reduce((sum, option) => sum + textLength(option), own);
}

export function readCommands(body: unknown): CommandDefinition[] {
  const commands = readForm(commandList, body);
  for (const [type, limit] of [100, 15, 15].entries()) {
    if (commands.filter((it) => it.type === type + 1).length > limit) refuse('tooManyCommands');
  }
  return commands;
}
