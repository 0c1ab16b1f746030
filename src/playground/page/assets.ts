import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { contentTypeOf, type Files } from '../files.js';
import { sendText } from '../http.js';

// The compiler does not copy the page, so it is found from the package's root, which src and dist share.
const WEB_FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'src/playground/web');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export async function sendAsset(response: ServerResponse, path: string): Promise<void> {
  const name = path === '/' ? 'index.html' : path.slice(1);
  const type = /^[a-z-]+\.[a-z]+$/.test(name) ? TYPES[extname(name)] : undefined;
  const content = type && (await readFile(join(WEB_FOLDER, name)).catch(() => undefined));
  if (!content) return sendText(response, 404, 'Not found');
  const headers = { 'content-type': type, 'content-security-policy': PAGE_POLICY, 'cache-control': 'no-cache' };
  response.writeHead(200, headers).end(content);
}

export function sendAttachment(response: ServerResponse, files: Files, path: string): void {
  const [, , id = '', filename = ''] = path.split('/');
  const data = files.read(id);
  if (!data) {
    sendText(response, 404, 'Not found');
    return;
  }
  // An upload shares the page's origin, so it must never run as a page itself.
  const headers = { 'content-type': contentTypeOf(filename), 'content-security-policy': "sandbox; default-src 'none'" };
  response.writeHead(200, { ...headers, 'content-length': data.length }).end(data);
}
