import { act } from './act.js';
import { optionsOf, optionWords, tickList, withEmoji } from './choices.js';
import { el, link } from './dom.js';
import { markdown } from './markdown.js';
import { attachmentView, card, picture } from './media.js';

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger', 5: 'secondary' };

export function componentView(component, message) {
  const children = (component.components ?? []).map((child) => componentView(child, message));
  switch (component.type) {
    case 1:
      return el('div', { class: 'row' }, children);
    case 2:
      return buttonView(component, message);
    case 9:
      return el('div', { class: 'section' }, el('div', {}, children), componentView(component.accessory, message));
    case 10:
      return markdown(component.content);
    case 11:
      return picture(component.media.url, component.description, 'thumbnail');
    case 12:
      return component.items.map((item) => picture(item.media.url, item.description));
    case 13:
      return message.attachments.filter(({ url }) => url === component.file.url).map(attachmentView);
    case 14:
      return el('hr', { class: component.divider === false ? 'gap' : undefined });
    case 17:
      return card(component.accent_color, children);
    default:
      return selectView(component, message);
  }
}

/** Sends a component's action, and ignores further taps on it until the bot has answered. */
async function use(control, action, details) {
  if (control.hasAttribute('aria-busy')) return;
  control.setAttribute('aria-busy', 'true');
  await act(action, details);
  control.removeAttribute('aria-busy');
}

function buttonView(button, message) {
  const look = `button ${BUTTON_STYLES[button.style]}`;
  if (button.url) return Object.assign(link(button.url, `${withEmoji(button)} ↗`), { className: look });
  const onclick = ({ currentTarget }) =>
    use(currentTarget, 'click', { messageId: message.id, customId: button.custom_id });
  return el('button', { type: 'button', class: look, disabled: button.disabled, onclick }, withEmoji(button));
}

// Not a native select, which would send its value at each press of an arrow key, and cannot show descriptions.
function selectView(select, message) {
  const chosen = optionsOf(select).filter((option) => option.default);
  const title = chosen.map(withEmoji).join(', ') || select.placeholder || 'Make a selection';
  const summary = el('summary', {}, title);
  const menu = el('details', { class: 'select', inert: select.disabled }, summary);
  const close = () => {
    menu.open = false;
    summary.focus();
  };
  const send = (values) => {
    close();
    use(menu, 'select', { messageId: message.id, customId: select.custom_id, values });
  };
  const single = (select.min_values ?? 1) === 1 && (select.max_values ?? 1) === 1;
  const list = el('div', { class: 'menu' }, single ? pickOne(select, send) : pickSeveral(select, send));
  menu.append(list);
  menu.addEventListener('toggle', () => menu.open && list.scrollIntoView({ block: 'nearest' }));
  menu.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !menu.open) return;
    event.preventDefault();
    const stops = [...menu.querySelectorAll('summary, button, input')];
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  return menu;
}

function pickOne(select, send) {
  return optionsOf(select).map((option) =>
    el('button', { type: 'button', class: 'option', onclick: () => send([option.value]) }, optionWords(option)),
  );
}

function pickSeveral(select, send) {
  const { node, read } = tickList(select, 'checkbox');
  return [node, el('button', { type: 'button', class: 'button primary', onclick: () => send(read()) }, 'Done')];
}
