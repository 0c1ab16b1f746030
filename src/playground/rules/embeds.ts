import type { APIEmbed } from 'discord.js';
import { z } from 'zod';
import { count, text } from './form.js';

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([link, z.string().startsWith('attachment://')]);
// The measurements come back with a fetched embed, and may be sent again with it.
const picture = z.strictObject({
  url: pictureUrl,
  proxy_url: z.string().optional(),
  width: z.int().optional(),
  height: z.int().optional(),
  description: z.string().optional(),
});

function words(max: number): z.ZodString {
  return text(1, max).regex(/\S/, 'This field is required');
}

const embed = z
  .strictObject({
    type: z.custom<APIEmbed['type']>((type) => type === 'rich').optional(),
    title: text(0, 256).optional(),
    description: text(0, 4096).optional(),
    url: link.optional(),
    timestamp: z.iso.datetime({ offset: true }).optional(),
    color: count(0, 0xffffff),
    footer: z.strictObject({ text: words(2048), icon_url: pictureUrl.optional() }).optional(),
    author: z.strictObject({ name: words(256), url: link.optional(), icon_url: pictureUrl.optional() }).optional(),
    image: picture.optional(),
    thumbnail: picture.optional(),
    fields: z
      .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().optional() }))
      .max(25)
      .optional(),
  })
  .refine((it) => textLength(it) > 0 || it.image || it.thumbnail, 'An embed cannot be empty');

export const embeds: z.ZodType<APIEmbed[]> = z
  .array(embed)
  .max(10)
  .refine(
    (list) => list.reduce((sum, it) => sum + textLength(it), 0) <= 6000,
    'Embed size exceeds maximum size of 6000',
  );

function textLength({ title, description, footer, author, fields = [] }: APIEmbed): number {
  const fieldText = fields.flatMap(({ name, value }) => [name, value]);
  return [title, description, footer?.text, author?.name, ...fieldText].join('').length;
}
