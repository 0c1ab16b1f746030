import { el, link } from './dom.js';
import { inline } from './inline-markdown.js';
import { markdown } from './markdown.js';

/** The path of one of the playground's own files. The page may be open under another name for this machine. */
function ownPath(url) {
  return /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/.+)/.exec(url)?.[1];
}

/** A picture. One from elsewhere is only linked to, since the page loads nothing from outside. */
export function picture(url, alt, kind = 'picture') {
  const src = ownPath(url);
  if (!src) return link(url, alt ?? 'Picture');
  return el('a', { class: kind, href: src, target: '_blank' }, el('img', { src, alt: alt ?? 'Picture' }));
}

export function attachmentView({ url, filename, description, content_type, size }) {
  if (content_type.startsWith('image/')) return picture(url, description ?? filename);
  const amount = size < 1024 ? `${size} bytes` : `${Math.round(size / 1024)} KB`;
  return el(
    'div',
    { class: 'file' },
    el('a', { href: ownPath(url), download: filename }, filename),
    el('small', {}, amount),
  );
}

/** A box with a coloured edge, as embeds and containers have. */
export function card(color, ...children) {
  const box = el('div', { class: 'embed' }, children);
  if (color !== undefined) box.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return box;
}

export function embedView(embed, attachments) {
  const { author, title, url, description, fields = [], image, thumbnail, footer, timestamp } = embed;
  const show = (it, kind) => it && picture(it.url, attachments.find((file) => file.url === it.url)?.description, kind);
  const foot = [footer?.text, timestamp && new Date(timestamp).toLocaleString()].filter(Boolean).join(' • ');
  return card(
    embed.color,
    show(thumbnail, 'thumbnail'),
    author && el('div', { class: 'embed-author' }, link(author.url, author.name)),
    title && el('div', { class: 'embed-title' }, link(url, inline(title))),
    description && markdown(description),
    fields.length > 0 && el('dl', {}, fields.map(fieldView)),
    show(image),
    foot && el('small', {}, foot),
  );
}

function fieldView({ name, value, inline: beside }) {
  return el('div', { class: beside ? 'beside' : 'whole' }, el('dt', {}, inline(name)), el('dd', {}, markdown(value)));
}
