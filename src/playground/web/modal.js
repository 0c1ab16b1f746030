import { encodeFile, request } from './api.js';
import { optionsOf, tickList, withEmoji } from './choices.js';
import { byId, el } from './dom.js';
import { markdown } from './markdown.js';

const Type = { textInput: 4, textDisplay: 10, upload: 19, radioGroup: 21, checkboxGroup: 22, checkbox: 23 };
const PARAGRAPH = 2;

export function openModal({ sourceMessageId, ...modal }) {
  const fields = modal.components.map(fieldView);
  const failure = el('p', { class: 'failure', role: 'alert' });
  const submit = el('button', { type: 'submit', class: 'button primary' }, 'Submit');
  const cancel = el('button', { type: 'button', class: 'button secondary', onclick: () => dialog.close() }, 'Cancel');

  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      const inputs = fields.filter(({ read }) => read);
      const values = await Promise.all(inputs.map(async ({ customId, read }) => [customId, await read()]));
      await request('submit', { modal, sourceMessageId, fields: Object.fromEntries(values) });
      dialog.close();
    } catch (error) {
      // The modal stays open, so that nothing typed is lost.
      failure.textContent = error.message;
      submit.disabled = false;
      submit.focus();
    }
  }

  const form = el(
    'form',
    { onsubmit },
    el('h2', { id: 'modal-title' }, modal.title),
    fields.map(({ node }) => node),
    failure,
    el('footer', {}, cancel, submit),
  );
  const onclose = () => {
    dialog.remove();
    // The button that opened it may have gone meanwhile.
    if (document.activeElement === document.body) byId('log').focus();
  };
  const dialog = el('dialog', { 'aria-labelledby': 'modal-title', onclose }, form);
  document.body.append(dialog);
  dialog.showModal();
}

function fieldView(wrapper) {
  if (wrapper.type === Type.textDisplay) return { node: markdown(wrapper.content) };
  const input = wrapper.component ?? wrapper.components[0];
  const required = input.type !== Type.checkbox && input.required !== false;
  const { node, read } = inputView(input, required);
  const group = node.tagName === 'DIV';
  const title = el(
    group ? 'legend' : 'span',
    { class: required ? 'title required' : 'title' },
    wrapper.label ?? input.label,
  );
  const help = wrapper.description && el('small', {}, wrapper.description);
  return {
    node: el(group ? 'fieldset' : 'label', { class: 'field' }, title, help, node),
    customId: input.custom_id,
    read,
  };
}

function inputView(input, required) {
  const several = (input.max_values ?? 1) > 1;
  if (input.type === Type.textInput) {
    const limits = {
      required,
      placeholder: input.placeholder,
      minlength: input.min_length,
      maxlength: input.max_length,
    };
    const rows = Math.min(12, Math.max(4, (input.value ?? '').split('\n').length + 1));
    const node =
      input.style === PARAGRAPH ? el('textarea', { ...limits, rows }) : el('input', { ...limits, type: 'text' });
    node.value = input.value ?? '';
    return { node, read: () => node.value };
  }
  if (input.type === Type.upload) {
    const node = el('input', { type: 'file', required, multiple: several });
    return { node, read: () => Promise.all([...node.files].map(encodeFile)) };
  }
  if (input.type === Type.checkbox) {
    const node = el('input', { type: 'checkbox', checked: input.default });
    return { node, read: () => node.checked };
  }
  if (input.type === Type.radioGroup) return tickList(input, 'radio');
  if (input.type === Type.checkboxGroup || several) return tickList(input, 'checkbox');
  const options = optionsOf(input).map((option) => {
    const words = [withEmoji(option), option.description].filter(Boolean).join(' · ');
    return el('option', { value: option.value, selected: option.default }, words);
  });
  const node = el(
    'select',
    { required },
    el('option', { value: '' }, input.placeholder ?? 'Make a selection'),
    options,
  );
  return { node, read: () => (node.value ? [node.value] : []) };
}
