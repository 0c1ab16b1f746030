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

/** The public messages saved at `path`. A damaged file is set aside, since no chat is worth failing to start. */
export function loadHistory(path: string, origin: string): ChatMessage[] {
  if (!existsSync(path)) return [];
  // The port may differ from last time, and attachments' addresses hold it.
  const text = readFileSync(path, 'utf8').replace(/http:\/\/127\.0\.0\.1:\d+(?=\/attachments\/)/g, origin);
  try {
    return history.parse(JSON.parse(text));
  } catch {
    renameSync(path, `${path}.damaged`);
    process.emitWarning(`The playground's chat history is damaged, so it starts empty. It is kept in ${path}.damaged.`);
    return [];
  }
}

export function saveHistory(path: string, messages: readonly ChatMessage[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, JSON.stringify(messages));
  renameSync(`${path}.tmp`, path);
}
