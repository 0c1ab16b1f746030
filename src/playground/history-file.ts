import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { snowflake } from './rules/form.js';
import type { ChatMessage } from './types.js';

const objects = z.array(z.looseObject({}));
const storedMessage = z.looseObject({
  id: snowflake,
  channel_id: snowflake,
  author: z.looseObject({ id: snowflake, global_name: z.string() }),
  content: z.string(),
  embeds: objects,
  components: objects,
  attachments: objects,
  flags: z.int(),
  timestamp: z.string(),
  pinged: z.array(snowflake),
});
const history = z.array(z.custom<ChatMessage>((message) => storedMessage.safeParse(message).success));

/** The public messages saved at `path`. */
export function loadHistory(path: string, origin: string): ChatMessage[] {
  // The port may differ from last time, and attachments' addresses hold it.
  return loadList(path, history, (text) => text.replace(/http:\/\/127\.0\.0\.1:\d+(?=\/attachments\/)/g, origin));
}

/** A damaged file is set aside, since no chat is worth failing to start. */
export function loadList<T>(path: string, schema: z.ZodType<T[]>, revise = (text: string): string => text): T[] {
  if (!existsSync(path)) return [];
  const text = revise(readFileSync(path, 'utf8'));
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    renameSync(path, `${path}.damaged`);
    process.emitWarning(`The playground's chat history is damaged, so it starts empty. It is kept in ${path}.damaged.`);
    return [];
  }
}

export function saveList(path: string, items: readonly object[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, JSON.stringify(items));
  renameSync(`${path}.tmp`, path);
}
