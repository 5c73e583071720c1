import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, expect, vi } from 'vitest';
import { clock } from '../../src/platform/clock';
import { createApp } from '../../src/platform/http/create-app';
import { storedFormatVersion } from '../../src/platform/stored-format';
import { routes } from '../../src/routes';
import { type Call, errorSchema } from '../../src/shared/api/call';
import { contract } from '../../src/shared/api/contract';
import { missingIndexes } from './indexes';
import { unindexedFields } from './single-field-indexes';
import { undeclaredStores } from './undeclared';

const server = createApp(routes).listen(0, '127.0.0.1');
await once(server, 'listening');
export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

// Or the first two requests would contend to stamp the new database, and one would wait three seconds.
await storedFormatVersion();

afterAll(async () => {
  server.close();
  const lacking = [...(await missingIndexes()), ...unindexedFields];
  expect(lacking, 'Add these to firestore.indexes.json').toEqual([]);
  expect(await undeclaredStores(), 'Declare these in their subject’s member-data.ts').toEqual([]);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** Stops the server's clock at a time, until the test ends. */
export function setNow(time: string | number) {
  vi.spyOn(clock, 'now').mockImplementation(() => new Date(time));
}

const endpoints = Object.entries<Call>(contract).flatMap(([name, call]) =>
  [name, ...(call.alsoAt ?? [])].map((endpoint) => ({
    endpoint,
    pattern: new RegExp(`^${endpoint.replace(/:\w+/g, '[^/]+')}$`),
    call,
  })),
);

function declarationOf(request: string): Call | undefined {
  const [path] = request.split('?');
  return (
    endpoints.find(({ endpoint }) => endpoint === path) ??
    endpoints.find(({ pattern }) => pattern.test(path))
  )?.call;
}

export interface RequestOptions {
  token?: string;
  headers?: Record<string, string>;
}

/**
 * Makes a request such as 'GET /v1/health'. A plain object is sent as JSON and anything else as it
 * is. Every reply must fit its declared schema exactly, so a leaked field fails whichever test
 * sees it.
 */
export async function call(request: string, body?: unknown, options: RequestOptions = {}) {
  const [method] = request.split(' ');
  const isJson = (body as object | undefined)?.constructor === Object;
  const response = await fetch(origin + request.slice(method.length + 1), {
    method,
    body: isJson ? JSON.stringify(body) : (body as RequestInit['body']),
    headers: {
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(options.token && { Authorization: `Bearer ${options.token}` }),
      ...options.headers,
    },
  });
  const declared = response.ok ? declarationOf(request)! : undefined;
  const text = await response.text();
  const reply = declared?.produces ? text : JSON.parse(text);
  const schema = declared?.output ?? errorSchema;
  expect(schema.parse(reply)).toEqual(reply);
  expect(response.headers.get('cache-control')).toBe('no-store');
  return { status: response.status, body: reply, headers: response.headers };
}

/** The body of a request that must succeed. */
export async function ok(request: string, body?: unknown, options?: RequestOptions) {
  const reply = await call(request, body, options);
  expect(reply.status, `${request}: ${JSON.stringify(reply.body)}`).toBe(200);
  return reply.body;
}
