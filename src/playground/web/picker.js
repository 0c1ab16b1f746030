import { byId, el } from './dom.js';

/** The list of suggestions above the composer. */
export class Picker {
  #items = [];
  #active = -1;

  constructor(input, onPick) {
    this.input = input;
    this.onPick = onPick;
    // A tap on the list must not take the focus, and with it a phone's keyboard, from the input.
    byId('picker').addEventListener('mousedown', (event) => event.preventDefault());
  }

  get highlighted() {
    return this.#items[this.#active];
  }

  get first() {
    return this.#items[0];
  }

  show({ hint, items, preselect }) {
    this.#items = items;
    const rows = items.map((item, index) =>
      el(
        'div',
        { id: `suggestion-${index}`, role: 'option', class: 'option', onclick: () => this.onPick(item) },
        el('span', {}, item.label, item.detail && el('small', {}, item.detail)),
      ),
    );
    byId('suggestions').replaceChildren(...rows);
    byId('hint').textContent = hint ?? '';
    byId('picker').hidden = !hint;
    this.input.setAttribute('aria-expanded', items.length > 0);
    this.#highlight(preselect ? 0 : -1);
  }

  /** Stops the keys picking from a list made for an earlier line, while leaving it up so that nothing flickers. */
  outdate() {
    this.#items = [];
    this.#highlight(-1);
  }

  hide() {
    this.show({ items: [] });
  }

  move(step) {
    const count = this.#items.length;
    this.#highlight(this.#active < 0 && step < 0 ? count - 1 : (this.#active + step + count) % count);
  }

  #highlight(index) {
    this.#active = index;
    const rows = [...byId('suggestions').children];
    for (const row of rows) row.setAttribute('aria-selected', row === rows[index]);
    this.input.setAttribute('aria-activedescendant', rows[index]?.id ?? '');
    rows[index]?.scrollIntoView({ block: 'nearest' });
  }
}
