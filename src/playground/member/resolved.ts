import type { Discord } from '../discord.js';
import { ActionError } from '../errors.js';
import { EVERYONE_ROLE, findUser, membership } from '../guild.js';
import { MAX_FILE_BYTES } from '../protocol.js';
import type { Upload } from '../types.js';

export type Entity = 'user' | 'role' | 'mentionable' | 'channel';

export function isUpload(value: unknown): value is Upload {
  return typeof value === 'object' && value !== null && 'data' in value && Buffer.isBuffer(value.data);
}

/** Gathers an interaction's `resolved` data: the users, channels, roles and files that its values name by id. */
export class Resolved {
  private readonly data: Record<string, Record<string, object>> = {};

  constructor(private readonly discord: Discord) {}

  /** To spread into an interaction's data. */
  get field(): object {
    return Object.keys(this.data).length > 0 ? { resolved: this.data } : {};
  }

  entity(kind: Entity, id: string): string {
    const user = kind === 'user' || kind === 'mentionable' ? findUser(id) : undefined;
    const channel = kind === 'channel' ? this.discord.channels.payload(id) : undefined;
    if (user) {
      this.add('users', id, user);
      this.add('members', id, membership(id));
    } else if (channel) {
      this.add('channels', id, channel);
    } else if ((kind === 'role' || kind === 'mentionable') && id === EVERYONE_ROLE.id) {
      this.add('roles', id, EVERYONE_ROLE);
    } else {
      throw new ActionError(`This server has no ${kind} "${id}".`);
    }
    return id;
  }

  upload(upload: Upload): string {
    if (upload.data.length > MAX_FILE_BYTES) throw new ActionError(`${upload.name} is over the 10 MiB limit.`);
    const attachment = this.discord.files.add(upload);
    this.add('attachments', attachment.id, { ...attachment, ephemeral: true });
    return attachment.id;
  }

  private add(table: string, id: string, payload: object): void {
    this.data[table] = { ...this.data[table], [id]: payload };
  }
}
