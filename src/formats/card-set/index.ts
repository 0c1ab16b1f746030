export { readCardSetHeader } from './header.js';
export { readCardSet } from './read.js';
export { writeCardSet } from './write.js';
