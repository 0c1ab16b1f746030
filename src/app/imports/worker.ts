import { parentPort, workerData } from 'node:worker_threads';
import { readFiles } from './read-files.js';

parentPort?.postMessage(await readFiles(workerData));
