import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { Entrance } from '../room/invitation';
import type { Link } from '../room/protocol';

/** The built table for browsers. With the page, these are all that is ever served over HTTP. */
export interface Assets {
  'browser.js': string;
  'browser.css': string;
}

const types = { '': 'text/html', 'browser.js': 'text/javascript', 'browser.css': 'text/css' };

const headers = {
  // Safari does not count a socket to its own origin as 'self'.
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'",
  // The key is in the address.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
  'Cache-Control': 'no-store',
};

/** It holds none of the saga, and every address in it is relative. */
function page(id: string, link: Link): string {
  return `<!doctype html>
<html lang="en" data-room="${id}" data-link="${link}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
    <title>Fifth</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="browser.css">
  </head>
  <body>
    <div id="table"></div>
    <script src="browser.js"></script>
  </body>
</html>`;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export interface Route {
  link: Link;
  key: string;
  /** What is asked for under the link. Undefined if the link has lost its last slash. */
  name?: string;
  query: URLSearchParams;
}

/** Undefined without a key. A proxy may leave its own path in front of it. */
export function routeOf({ url = '' }: IncomingMessage, { keys }: Entrance): Route | undefined {
  const [, key = '', name, query] = /\/([0-9a-f]{32})(?:\/([^/?]*))?(?:\?(.*))?$/.exec(url) ?? [];
  const [link] = Object.entries(keys).find(([, own]) => timingSafeEqual(digest(own), digest(key))) ?? [];
  return link ? { link: link as Link, key, name, query: new URLSearchParams(query) } : undefined;
}

export function servePages(entrance: Entrance, assets: Assets): RequestListener {
  const zipped = new Map(Object.entries(assets).map(([name, text]) => [name, gzipSync(text as string)]));
  return (request, response) => {
    const route = request.method === 'GET' || request.method === 'HEAD' ? routeOf(request, entrance) : undefined;
    if (route && route.name === undefined)
      return response.writeHead(302, { ...headers, Location: `${route.key}/` }).end();
    if (!route || !Object.hasOwn(types, route.name ?? '')) {
      response.writeHead(404, { ...headers, 'Content-Type': 'text/plain; charset=utf-8' });
      return response.end('This link does not lead to a table. Ask the host for a new one.\n');
    }
    const name = route.name as keyof typeof types;
    const small = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '') ? zipped.get(name) : undefined;
    response.writeHead(200, {
      ...headers,
      'Content-Type': `${types[name]}; charset=utf-8`,
      ...(small && { 'Content-Encoding': 'gzip' }),
    });
    return response.end(small ?? (name ? assets[name] : page(entrance.id, route.link)));
  };
}
