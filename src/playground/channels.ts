import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { refuse } from './errors.js';
import { BOT, CHANNELS, channelPayload, GUILD_ID } from './guild.js';
import { loadList, saveList } from './history-file.js';
import { snowflake } from './rules/form.js';
import type { Named } from './types.js';

const PUBLIC_THREAD = 11;

const storedThread = z.object({
  id: snowflake,
  name: z.string(),
  parentId: snowflake,
  archiveAfter: z.int(),
  startedAt: z.string(),
});

export type Thread = z.infer<typeof storedThread>;

/** The server's channels, and the public threads that have been started in them. */
export class Channels extends EventEmitter<{ change: [] }> {
  readonly threads: Thread[];

  constructor(private readonly file?: string) {
    super();
    this.threads = file ? loadList(file, z.array(storedThread)) : [];
  }

  find(id: string): Named | Thread | undefined {
    return CHANNELS.find((channel) => channel.id === id) ?? this.threads.find((thread) => thread.id === id);
  }

  /** Each channel, followed by its threads, newest first. */
  list(): (Named | Thread)[] {
    return CHANNELS.flatMap((channel) => [
      channel,
      ...this.threads.filter(({ parentId }) => parentId === channel.id).reverse(),
    ]);
  }

  /** A thread has the id of the message that it starts from. */
  start(thread: Thread): Thread {
    if (!CHANNELS.some(({ id }) => id === thread.parentId)) refuse('wrongChannelType');
    if (this.find(thread.id)) refuse('threadExists');
    this.threads.push(thread);
    if (this.file) saveList(this.file, this.threads);
    this.emit('change');
    return thread;
  }

  payload(id: string): object | undefined {
    const found = this.find(id);
    if (!found || !('parentId' in found)) return found && channelPayload(found);
    const { name, parentId, archiveAfter, startedAt } = found;
    const thread_metadata = {
      archived: false,
      locked: false,
      auto_archive_duration: archiveAfter,
      archive_timestamp: startedAt,
    };
    return {
      id,
      name,
      type: PUBLIC_THREAD,
      guild_id: GUILD_ID,
      parent_id: parentId,
      owner_id: BOT.id,
      flags: 0,
      thread_metadata,
    };
  }
}
