import { z } from 'zod';
import { MEMBERS } from '../guild.js';
import { allComponents, Flag } from '../protocol.js';
import type { ChatMessage } from '../types.js';
import { snowflake } from './form.js';

const ids = z.array(snowflake).max(100).optional();

export const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: ids,
    roles: ids,
    replied_user: z.boolean().optional(),
  })
  .refine(
    (it) => !(['users', 'roles'] as const).some((kind) => it.parse?.includes(kind) && it[kind]?.length),
    'A kind named in parse cannot also have a list of ids',
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

/** What Discord assumes when a request has no `allowed_mentions`. */
export const CHANNEL_DEFAULT: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
export const INTERACTION_DEFAULT: AllowedMentions = { parse: ['users'] };

/** The members that a new message notifies. Embeds and code notify nobody, nor does a private or silent message. */
export function whoIsPinged(
  message: Pick<ChatMessage, 'content' | 'components' | 'flags'>,
  { parse = [], users = [] }: AllowedMentions,
): string[] {
  if (message.flags & (Flag.ephemeral | Flag.silent)) return [];
  const prose = [message.content, ...allComponents(message.components).map(({ content }) => content ?? '')]
    .map((part) => part.replace(/```[\s\S]*?```|(?<!\\)`[^`]+`/g, ' '))
    .join('\n');
  const everyone = parse.includes('everyone') && /@(everyone|here)/.test(prose);
  const named = new Set([...prose.matchAll(/<@!?(\d+)>/g)].map((match) => match[1]));
  return MEMBERS.map(({ id }) => id).filter(
    (id) => everyone || (named.has(id) && (parse.includes('users') || users.includes(id))),
  );
}
