import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ChatInputCommandInteraction, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { openPlayground, openWithClient } from './harness.js';
import { sampleCommands } from './sample-bot.js';

test('a thread takes the id of its message, holds posts of its own, and is where its commands come from', async () => {
  const { playground, client, alice, receive } = await openWithClient();
  const channel = await client.channels.fetch(alice.channelId);
  if (!channel?.isSendable()) throw new Error('The channel takes no messages.');
  const heading = await channel.send('Game 1');
  const thread = await heading.startThread({ name: 'Owls at Foxes' });
  await thread.send('Play ball');

  expect(thread.id).toBe(heading.id);
  const inThread = playground.as(alice.id, thread.id);
  expect(inThread.messages().map(({ content }) => content)).toEqual(['Play ball']);
  const plain = sampleCommands.find((command) => !command.options?.length);
  const { interaction } = await receive<ChatInputCommandInteraction>(inThread.command(plain?.name ?? ''));
  expect(interaction.channel?.isThread() && interaction.channel.parentId).toBe(alice.channelId);
});

test('a second thread from one message, a thread in a thread and a long name are refused', async () => {
  const { alice, rest, post } = await openPlayground();
  const { id } = await post({ content: 'Game 1' });
  const start = (channel, message, name) => rest.post(Routes.threads(channel, message), { body: { name } });
  await expect(start(alice.channelId, id, 'x'.repeat(101))).rejects.toMatchObject({ code: 50035 });
  await start(alice.channelId, id, 'One');
  await expect(start(alice.channelId, id, 'Two')).rejects.toMatchObject({ code: 160004 });
  const inner = await rest.post(Routes.channelMessages(id), { body: { content: 'Play ball' } });
  await expect(start(id, inner.id, 'Three')).rejects.toMatchObject({ code: 50024 });
});

test('a fault staged for after a thread is started is not used up by a request that is refused', async () => {
  const { playground, alice, rest, post } = await openPlayground();
  const [first, second] = [await post({ content: 'Game 1' }), await post({ content: 'Game 2' })];
  const start = ({ id }) => rest.post(Routes.threads(alice.channelId, id), { body: { name: 'Owls at Foxes' } });
  await start(first);
  playground.failNext({ method: 'POST', path: /threads$/, afterEffect: true, status: 403, code: 50013 });
  await expect(start(first)).rejects.toMatchObject({ code: 160004 });
  await expect(start(second)).rejects.toMatchObject({ code: 50013 });
  expect(playground.threads).toHaveLength(2);
});

test('threads are kept with the history', async () => {
  const historyFile = join(mkdtempSync(join(tmpdir(), 'threads-')), 'chat.json');
  const { alice, rest, post } = await openPlayground({ historyFile });
  const { id } = await post({ content: 'Game 1' });
  await rest.post(Routes.threads(alice.channelId, id), { body: { name: 'Owls at Foxes' } });
  const { playground } = await openPlayground({ historyFile });
  expect(playground.threads).toMatchObject([{ id, name: 'Owls at Foxes' }]);
});
