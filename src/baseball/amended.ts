/**
 * The same as `{ ...base, ...more }`. In Node 20 an object that opens with a spread can get a hidden class of its
 * own, which slows every function that reads it. So this is for whatever the simulator reads on each play.
 */
export function amended<Base extends object, const More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
