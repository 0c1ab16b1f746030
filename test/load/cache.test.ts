import { expect, it } from 'vitest';
import { Cache } from '../../src/app/cache.js';

it('makes room by size, letting go of the least lately used', () => {
  const cache = new Cache(10);
  const held = () => [...'abcd'].filter((key) => cache.get(key)).join('');
  for (const key of 'abc') cache.set(key, key, 3);
  cache.get('a');
  cache.set('d', 'd', 3);
  expect(held()).toBe('acd');
  cache.set('d', 'd', 4);
  expect(held()).toBe('acd');
  cache.set('b', 'b', 99);
  expect(held()).toBe('b');
});
