import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Chat } from './chat.js';
import type { Clock } from './clock.js';
import { ActionError, invalidForm, Refusal, refuse } from './errors.js';
import { CallbackType as Callback, Flag, InteractionType, numbered } from './protocol.js';
import { choiceList, choiceValue } from './rules/commands.js';
import { readForm } from './rules/form.js';
import { type Draft, readDraft, type Uploads } from './rules/message.js';
import { modalForm } from './rules/modal.js';
import type { ChatMessage, Choice, Outcome, User } from './types.js';

const FIRST_RESPONSE_MS = 3000;
export const TOKEN_LIFE_MS = 15 * 60 * 1000;

const callbackForm = z.strictObject({ type: z.int(), data: z.unknown().optional() });
const deferForm = z.strictObject({ flags: z.literal([0, Flag.ephemeral]).optional() });

/** What a member did. */
export interface Action {
  type: number;
  user: User;
  channelId: string;
  data: object;
  /** The command, with its subcommand. */
  name?: string;
  /** The message whose component was used. */
  message?: ChatMessage;
  /** The type of the option being autocompleted. */
  focusedType?: number;
}

export type Answer = Outcome & { choices?: Choice[] };

/** One interaction, and the rules on how and when the bot may answer it. */
export class Interaction {
  readonly token = randomBytes(24).toString('base64url');
  readonly createdAt: number;
  readonly answer: Promise<Answer>;
  private resolve: (answer: Answer) => void = () => {};
  private reject: (error: Error) => void = () => {};
  private cancelDeadline: () => void;
  private acknowledged = false;
  private lastRefusal?: string;
  private originalId?: string;
  private readonly followUpIds = new Set<string>();

  constructor(
    readonly id: string,
    readonly action: Action,
    private readonly chat: Chat,
    private readonly clock: Clock,
  ) {
    this.createdAt = clock.now();
    this.answer = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.cancelDeadline = clock.after(FIRST_RESPONSE_MS, () => this.abandon('The bot did not answer in 3 seconds.'));
  }

  /** Takes the first response, and returns the message that it made or changed, if any. */
  respond(body: unknown, uploads: Uploads): { type: number; message?: ChatMessage } {
    if (this.acknowledged) refuse('alreadyAcknowledged');
    if (this.age >= FIRST_RESPONSE_MS) refuse('unknownInteraction');
    return this.notingRefusal(() => {
      const { type } = readForm(callbackForm, body);
      const allowed = this.allowedCallbacks();
      if (!allowed.includes(type)) invalidForm({ path: ['type'], message: `Must be one of ${allowed.join(', ')}` });
      // Taken from the body as sent, since an update's nulls have meaning.
      const message = this.carryOut(type, (body as { data?: unknown }).data ?? {}, uploads);
      this.acknowledged = true;
      return { type, message };
    });
  }

  /** Refuses the interaction's token unless it can be used for edits and follow-ups. */
  checkToken(): void {
    if (this.age >= TOKEN_LIFE_MS) refuse('invalidWebhookToken');
    if (!this.acknowledged || this.action.type === InteractionType.autocomplete) refuse('unknownWebhook');
  }

  /** One of this interaction's messages, by id or as `@original`. */
  message(reference: string): ChatMessage {
    const id = reference === '@original' ? this.originalId : reference;
    const own = id !== undefined && (id === this.originalId || this.followUpIds.has(id));
    return (own ? this.chat.find(id) : undefined) ?? refuse('unknownMessage');
  }

  edit(reference: string, body: unknown, uploads: Uploads): ChatMessage {
    const { id } = this.message(reference);
    const message = this.notingRefusal(() => this.chat.edit(id, readDraft(body, uploads)));
    if (id === this.originalId) this.settle({ reply: message });
    return message;
  }

  delete(reference: string): void {
    const { id } = this.message(reference);
    this.chat.delete(id);
    if (id === this.originalId) this.settle({});
  }

  followUp(body: unknown, uploads: Uploads): ChatMessage {
    const original = this.chat.find(this.originalId ?? '');
    // Straight after a defer, a follow-up fills the placeholder and takes on its visibility.
    if (original && original.flags & Flag.loading) return this.edit(original.id, body, uploads);
    const message = this.reply(readDraft(body, uploads));
    this.followUpIds.add(message.id);
    return message;
  }

  /** Tells the member that no answer is coming, unless he has had one. */
  abandon(reason: string): void {
    this.cancelDeadline();
    this.reject(new ActionError(this.lastRefusal ? `${reason} Its answer was refused: ${this.lastRefusal}` : reason));
  }

  private get age(): number {
    return this.clock.now() - this.createdAt;
  }

  private get cause(): NonNullable<ChatMessage['interaction_metadata']> {
    const { type, name, user } = this.action;
    return { id: this.id, type, name, user };
  }

  private allowedCallbacks(): number[] {
    const { type, message } = this.action;
    if (type === InteractionType.autocomplete) return [Callback.autocomplete];
    return [
      Callback.reply,
      Callback.defer,
      ...(message ? [Callback.deferUpdate, Callback.update] : []),
      ...(type === InteractionType.modalSubmit ? [] : [Callback.modal]),
    ];
  }

  private carryOut(type: number, data: unknown, uploads: Uploads): ChatMessage | undefined {
    const { channelId, message: source, focusedType = 0 } = this.action;
    let message: ChatMessage | undefined;
    if (type === Callback.reply) {
      message = this.reply(readDraft(data, uploads));
      this.settle({ reply: message });
    } else if (type === Callback.defer) {
      message = this.chat.defer(channelId, readForm(deferForm, data).flags ?? 0, this.cause);
      this.cancelDeadline();
      this.cancelDeadline = this.clock.after(TOKEN_LIFE_MS - this.age, () =>
        this.abandon('The bot never finished its reply.'),
      );
    } else if (type === Callback.update) {
      message = this.chat.edit(source?.id ?? '', readDraft(data, uploads));
      this.settle({ updated: message });
    } else if (type === Callback.autocomplete) {
      this.settle(readForm(z.strictObject({ choices: choiceList(choiceValue(focusedType)) }), data));
    } else if (type === Callback.modal) {
      const modal = readForm(modalForm, data);
      this.settle({ modal: { ...modal, components: numbered(modal.components), sourceMessageId: source?.id } });
    } else {
      this.settle({});
    }
    this.originalId = type === Callback.deferUpdate ? source?.id : message?.id;
    return message;
  }

  private reply(draft: Draft): ChatMessage {
    return this.chat.reply(this.action.channelId, draft, this.cause);
  }

  private settle(answer: Answer): void {
    this.cancelDeadline();
    this.resolve(answer);
  }

  // A refused answer leaves the member waiting; when he gives up, this is the cause worth showing.
  private notingRefusal<T>(attempt: () => T): T {
    try {
      return attempt();
    } catch (error) {
      if (error instanceof Refusal) this.lastRefusal = error.reason;
      throw error;
    }
  }
}
