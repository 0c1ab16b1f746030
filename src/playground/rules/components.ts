import { z } from 'zod';
import { allComponents, ComponentType as Type } from '../protocol.js';
import type { Component } from '../types.js';
import { count, distinct, snowflake, text } from './form.js';

const LINK_STYLE = 5;

export const id = z.int().min(0).optional();
export const customId = text(1, 100);
export const flag = z.boolean().optional();

const emoji = z
  .strictObject({ id: snowflake.optional(), name: text(1, 32).optional(), animated: flag })
  .refine(({ id, name }) => id !== undefined || /\P{ASCII}/u.test(name ?? ''), 'Invalid emoji');

const button = z
  .strictObject({
    type: z.literal(Type.button),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: flag,
  })
  .refine((it) => it.label !== undefined || it.emoji !== undefined, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url, and any other button a custom_id, never both',
  );

export function options(min: number, max: number): z.ZodType<NonNullable<Component['options']>> {
  const option = z.strictObject({
    label: text(1, 100),
    value: text(1, 100),
    description: text(0, 100).optional(),
    emoji: emoji.optional(),
    default: flag,
  });
  return z
    .array(option)
    .min(min)
    .max(max)
    .refine((list) => distinct(list.map(({ value }) => value)), 'The specified option value is already used');
}

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: count(0, 25),
  max_values: count(1, 25),
  disabled: flag,
  required: flag,
};

export const stringSelect = z
  .strictObject({ type: z.literal(Type.stringSelect), ...selectFields, options: options(1, 25) })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), 'min_values cannot exceed max_values')
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'max_values cannot exceed the number of options')
  .refine(
    (it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1),
    'More options are selected by default than max_values allows',
  );

export const entitySelect = z.strictObject({
  type: z.literal([Type.userSelect, Type.roleSelect, Type.mentionableSelect, Type.channelSelect]),
  ...selectFields,
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.enum(['user', 'role', 'channel']) }))
    .max(25)
    .optional(),
  channel_types: z.array(z.int()).optional(),
});

export const textDisplay = z.strictObject({ type: z.literal(Type.textDisplay), id, content: text(1, 4000) });

const row = z
  .strictObject({
    type: z.literal(Type.row),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === Type.button),
    'A select must be alone in its row',
  );

const media = z.strictObject({ url: text(1, 2048) });
const picture = { media, description: text(1, 1024).optional(), spoiler: flag };
const thumbnail = z.strictObject({ type: z.literal(Type.thumbnail), id, ...picture });

const blocks = [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(Type.section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({ type: z.literal(Type.gallery), id, items: z.array(z.strictObject(picture)).min(1).max(10) }),
  z.strictObject({ type: z.literal(Type.file), id, file: media, spoiler: flag }),
  z.strictObject({ type: z.literal(Type.separator), id, divider: flag, spacing: count(1, 2) }),
] as const;

const container = z.strictObject({
  type: z.literal(Type.container),
  id,
  accent_color: count(0, 0xffffff),
  spoiler: flag,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export function customIdsDistinct(components: readonly Component[]): boolean {
  return distinct(allComponents(components).map((component) => component.custom_id));
}

export const messageComponents: z.ZodType<Component[]> = z
  .array(z.discriminatedUnion('type', [...blocks, container]))
  .refine(customIdsDistinct, 'Component custom id cannot be duplicated');
