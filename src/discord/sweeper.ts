import { type APIMessage, ComponentType, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.js';
import { isOpen, type PromptKey } from '../app/match.js';
import { readTapId } from '../views/ids.js';

/**
 * Takes the buttons off prompts that were answered some other way, such as by a command.
 * It is only tidiness, since a stale button changes nothing, so it forgets at a restart and never tries twice.
 */
export class Sweeper {
  /** By channel, then by message. */
  readonly #prompts = new Map<string, Map<string, PromptKey>>();

  constructor(
    private readonly app: App,
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  watch({ id, channel_id: channelId, components = [] }: APIMessage): void {
    const [row] = components;
    const first = row?.type === ComponentType.ActionRow ? row.components[0] : undefined;
    const tap = first && 'custom_id' in first ? readTapId(first.custom_id) : null;
    if (tap?.verb !== 'move' && tap?.verb !== 'usual') return;
    this.#prompts.set(channelId, (this.#prompts.get(channelId) ?? new Map()).set(id, tap));
  }

  /** For a message that has lost its buttons already. */
  forget(channelId: string, messageId: string): void {
    const prompts = this.#prompts.get(channelId);
    if (prompts?.delete(messageId) && prompts.size === 0) this.#prompts.delete(channelId);
  }

  async sweep(channelId: string): Promise<void> {
    for (const [messageId, key] of this.#prompts.get(channelId) ?? []) {
      if (isOpen(this.app, key)) continue;
      this.forget(channelId, messageId);
      await this.rest
        .patch(Routes.channelMessage(channelId, messageId), {
          body: { components: [], allowed_mentions: { parse: [] } },
        })
        .catch((error: unknown) =>
          this.log.debug({ err: error, channel: channelId }, 'Old buttons were left in place'),
        );
    }
  }
}
