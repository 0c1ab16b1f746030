import { el } from './dom.js';
import { state } from './state.js';

export const withEmoji = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

/** What a select offers: its own options, or the server's members, roles or channels. */
export function optionsOf(select) {
  const { members, roles, channels } = state;
  const entities = { 5: members, 6: roles, 7: [...members, ...roles], 8: channels };
  return select.options ?? entities[select.type].map(({ id, name }) => ({ label: name, value: id }));
}

export function optionWords(option) {
  return el('span', {}, withEmoji(option), option.description && el('small', {}, option.description));
}

/** A checkbox or radio button for each option, and a way to read which are ticked. */
export function tickList(select, type) {
  const rows = optionsOf(select).map((option) => {
    const box = el('input', { type, name: select.custom_id, value: option.value, checked: option.default });
    return el('label', { class: 'option' }, box, optionWords(option));
  });
  const node = el('div', {}, rows);
  return { node, read: () => [...node.querySelectorAll(':checked')].map((box) => box.value) };
}
