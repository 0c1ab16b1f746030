/** Builds an element. Strings among the children become text nodes, so nobody's words can become markup. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? '' : value);
  }
  node.append(...children.flat(Number.POSITIVE_INFINITY).filter(Boolean));
  return node;
}

export const byId = (id) => document.getElementById(id);

/** A link, or only its words if the address is not a web address. */
export function link(href, ...children) {
  if (!/^https?:\/\//.test(href ?? '')) return el('span', {}, children);
  return el('a', { href, target: '_blank', rel: 'noopener noreferrer' }, children);
}

/** A lettered circle. `place` is the member's place in the server's list, which picks its colour. */
export function avatar(place, name) {
  return el('span', { class: `avatar tint-${place + 1}`, 'aria-hidden': 'true' }, name[0]);
}

/** Rebuilds a list of controls, keeping the keyboard's place in it. */
export function refill(parent, children) {
  const place = [...parent.children].indexOf(document.activeElement);
  parent.replaceChildren(...children);
  children[place]?.focus();
}

/** Closes a popover when the keyboard leaves it, so that the focus is never hidden behind it. */
export function closeWhenLeft(popover, opener) {
  popover.addEventListener('focusout', ({ relatedTarget: next }) => {
    if (next && next !== opener && !popover.contains(next)) popover.togglePopover(false);
  });
}
