import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.js';
import { settleGame } from '../app/league/housing.js';
import { leagueFactsFor } from '../app/league/posts.js';
import { factsFor } from '../app/posts.js';
import { channelsOwed, markPost, nextPost, removePost } from '../store/outbox.js';
import type { OutboxRow } from '../store/schema.js';
import { threadName } from '../views/league/desk.js';
import { leaguePostView } from '../views/league/posts.js';
import { COLORS, type Message } from '../views/message.js';
import { gamePostView } from '../views/posts.js';
import type { Darkroom, Developed } from './darkroom.js';
import type { Sweeper } from './sweeper.js';
import { startThread } from './threads.js';

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 300_000;
const HISTORY_PAGES = 5;
/** How long a channel that has refused a picture is sent none. */
const PICTURE_REST = 3_600_000;

const Codes = RESTJSONErrorCodes;
/** Failures that someone must mend, and what to tell him. Retrying them would get the bot banned. */
const STALLS: Record<string, string> = {
  [Codes.MissingAccess]: 'I cannot see this channel. Give me View Channel',
  [Codes.MissingPermissions]:
    'I may not post here. Give me Send Messages, Send Messages in Threads, Embed Links and Read Message History',
  [Codes.UnknownChannel]: 'The channel is gone',
  [Codes.ThreadLocked]: 'This thread is locked. Unlock it',
  [Codes.InvalidActionOnArchivedThread]: 'This thread is archived. Reopen it',
  [Codes.MessageWasBlockedByAutomaticModeration]:
    "AutoMod blocked one of my posts. Exempt my role from the server's rules",
};

/** Delivers the outbox: at once, in order for each channel, and each post once. */
export class Courier {
  readonly #rounds = new Map<string, Promise<void>>();
  readonly #retries = new Map<string, NodeJS.Timeout>();
  readonly #noPicturesUntil = new Map<string, number>();
  #stopped = false;

  constructor(
    private readonly app: App,
    private readonly rest: REST,
    private readonly botId: string,
    private readonly log: Logger,
    private readonly sweeper: Sweeper,
    private readonly darkroom: Darkroom,
    private readonly mayAttach: (channelId: string) => boolean,
  ) {}

  /** Starts on every channel that is owed a post. A stalled channel is tried again only if it is `revived`. */
  deliver(revived?: string | null): void {
    if (this.#stopped) return;
    for (const channelId of channelsOwed(this.app.db)) {
      if (this.#rounds.has(channelId)) continue;
      const round = this.#drain(channelId, channelId === revived)
        .catch((error: unknown) => this.log.error({ err: error, channel: channelId }, 'Delivery failed'))
        .finally(() => this.#rounds.delete(channelId));
      this.#rounds.set(channelId, round);
    }
  }

  troubleIn(channelId: string): string | null {
    const stalled = nextPost(this.app.db, channelId)?.stalled;
    return stalled
      ? `⚠ My posts here were not getting through. ${stalled}, then use \`/game status\`. Nothing has been lost.`
      : null;
  }

  /** Resolves when nothing is being sent. */
  async idle(): Promise<void> {
    while (this.#rounds.size > 0) await Promise.all(this.#rounds.values());
  }

  /** Lets the sends under way finish. Whatever else is owed goes out at the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.idle();
    for (const timer of this.#retries.values()) clearTimeout(timer);
  }

  async #drain(channelId: string, revived: boolean): Promise<void> {
    const { db } = this.app;
    for (let row = nextPost(db, channelId); row && !this.#stopped; row = nextPost(db, channelId)) {
      if (!revived && (row.stalled || this.#retries.has(channelId))) return;
      markPost(db, row.id, { attempts: row.attempts + 1, stalled: null });
      try {
        await this.#send(row);
      } catch (error) {
        if (!this.#givesUp(row, error)) return;
      }
      removePost(db, row.id);
      if (!nextPost(db, channelId)) await this.sweeper.sweep(channelId);
    }
  }

  async #send(row: OutboxRow): Promise<void> {
    const { post } = row;
    const messages = this.#render(row);
    // An earlier try may have got through unheard, and too long ago for Discord to remember its nonce.
    const sent = row.attempts > 0 ? await this.#markersIn(row.channelId) : new Map<string | undefined, string>();
    let messageId: string | undefined;
    for (const [part, message] of messages.entries()) {
      const nonce = `${row.nonce}${part || ''}`;
      const marker = `${'seasonId' in post ? 'League office' : `Game ${post.gameId}`} · ${nonce}`;
      messageId = sent.get(marker);
      if (messageId || !message.embeds?.length) continue;
      const { channelId } = row;
      const mayAttach = this.mayAttach(channelId) && (this.#noPicturesUntil.get(channelId) ?? 0) <= this.app.now();
      const { sent: posted, wasRefused } = await this.darkroom.send(message, mayAttach, (developed) =>
        this.#post(channelId, developed, nonce, marker),
      );
      if (wasRefused) this.#noPicturesUntil.set(channelId, this.app.now() + PICTURE_REST);
      this.sweeper.watch(posted);
      messageId = posted.id;
    }
    if (post.type !== 'heading') return;
    const name = threadName(leagueFactsFor(this.app, post).office, post.game);
    settleGame(this.app, post.gameId, messageId ? await startThread(this.rest, row.channelId, messageId, name) : null);
    this.deliver();
  }

  async #post(channelId: string, message: Developed, nonce: string, marker: string): Promise<APIMessage> {
    const { content, embeds = [], components, pings = [], files } = message;
    const body: RESTPostAPIChannelMessageJSONBody = {
      content,
      embeds: [...embeds.slice(0, -1), { ...embeds.at(-1), footer: { text: marker } }],
      components,
      attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
      nonce,
      enforce_nonce: true,
      allowed_mentions: { parse: [], users: pings },
    };
    const uploads = files.map(({ name, attachment }) => ({ name, data: attachment }));
    return (await this.rest.post(Routes.channelMessages(channelId), { body, files: uploads })) as APIMessage;
  }

  #render(row: OutboxRow): Message[] {
    try {
      const { post } = row;
      if (!('seasonId' in post)) return gamePostView(factsFor(this.app, post));
      return [leaguePostView(leagueFactsFor(this.app, post)) ?? []].flat();
    } catch (error) {
      this.log.error({ err: error, post: row.id }, 'A post could not be put into words');
      return [
        {
          embeds: [
            {
              description: 'A post could not be shown, but the game is safe. See `/game status` and `/game log`.',
              color: COLORS.quiet,
            },
          ],
        },
      ];
    }
  }

  /** The footers of the bot's latest post in a channel, and of those just before it, with each message's id. */
  async #markersIn(channelId: string): Promise<Map<string | undefined, string>> {
    const query = new URLSearchParams({ limit: '100' });
    for (let page = 0; page < HISTORY_PAGES; page++) {
      const history = (await this.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
      const own = history.filter(({ author }) => author.id === this.botId);
      const oldest = history.at(-1);
      if (own.length > 0 || !oldest) return new Map(own.map(({ id, embeds }) => [embeds.at(-1)?.footer?.text, id]));
      query.set('before', oldest.id);
    }
    return new Map();
  }

  /** Deals with a failed send, and returns whether to pass over the post. */
  #givesUp(row: OutboxRow, error: unknown): boolean {
    const { channelId } = row;
    if (error instanceof DiscordAPIError && error.status === 400 && !STALLS[error.code]) {
      this.log.error({ err: error, post: row.id }, 'Discord refused a post, which has been dropped');
      if (row.post.type === 'heading') settleGame(this.app, row.post.gameId, null);
      return true;
    }
    if (error instanceof DiscordAPIError) {
      this.log.warn(
        { err: error, channel: channelId },
        'Posts to a channel are on hold until someone uses the bot there',
      );
      markPost(this.app.db, row.id, {
        stalled: STALLS[error.code] ?? `Discord answers with error ${error.code}. Have the host look into it`,
      });
      return false;
    }
    this.log.warn({ err: error, channel: channelId }, 'A post will be tried again');
    clearTimeout(this.#retries.get(channelId));
    const retry = (): void => {
      this.#retries.delete(channelId);
      this.deliver();
    };
    this.#retries.set(channelId, setTimeout(retry, Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** row.attempts)));
    return false;
  }
}
