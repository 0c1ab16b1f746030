/** What is wrong with one record. The reader of the file adds its name and the line. */
export class Fault extends Error {}
