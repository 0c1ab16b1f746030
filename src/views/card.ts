import type { Carded } from '../app/cards.js';
import { clubName } from '../game/cards.js';
import { COLORS, type Message, pages } from './message.js';
import { clip, codeBlock, plain } from './words.js';

const HANDS = { L: 'left', R: 'right', S: 'both' };

export function cardView({ ruleset, set, club, player }: Carded): Message {
  const { ratings, tables } = ruleset.face(player, club);
  const heading = `${plain(clubName(club))} · bats ${HANDS[player.bats]}, throws ${HANDS[player.throws]}`;
  const paragraphs = [
    heading,
    ...ratings.map(plain),
    ...tables.map(({ title, lines }) => `**${plain(title)}**\n${codeBlock(lines)}`),
  ];
  const footer = { text: clip([`${ruleset.name} · ${set.name}`, set.credit].filter(Boolean).join('\n'), 300) };
  const texts = pages(paragraphs, 4000);
  return {
    embeds: texts.map((description, index) => ({
      title: index === 0 ? clip(plain(player.name), 256) : undefined,
      description,
      color: COLORS.play,
      footer: index === texts.length - 1 ? footer : undefined,
    })),
  };
}
