import cors from 'cors';
import express, { type ErrorRequestHandler, type Express } from 'express';
import type { Call } from '../../shared/api/call';
import { contract } from '../../shared/api/contract';
import { inLanguage } from '../language/in-language';
import { relyingParty } from '../relying-party';
import { settings } from '../settings';
import { askedLanguage } from './asked-language';
import type { Route } from './route';
import { sendError } from './send-error';
import { noSuchCall, serveRoute } from './serve-route';

type Method = 'get' | 'post' | 'put' | 'delete';

/** The site may be built with a /v1 base address on another origin. */
const allowSiteOrigin = cors({
  // A function, because the settings are absent while the Firebase CLI loads the code to deploy it.
  origin: (origin, answer) =>
    answer(null, origin === new URL(settings.siteUrl).origin || origin === relyingParty().origin),
  allowedHeaders: ['Authorization', 'Content-Type'],
  methods: ['GET', 'POST', 'PUT', 'DELETE'],
  maxAge: 3600,
});

const replyWithError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else sendError(response, error);
};

export function createApp(routes: readonly Route[]): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, _response, next) => inLanguage(askedLanguage(request) ?? 'en', next));
  app.use((request, response, next) => {
    response.set({
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      'X-Robots-Tag': 'noindex',
    });
    // Express would answer HEAD by running the GET handler, and one of those spends a link.
    next(request.method === 'HEAD' && request.path !== '/v1/health' ? noSuchCall() : undefined);
  }, allowSiteOrigin);

  const endpoints = routes.flatMap((route) => {
    const call: Call = contract[route.name];
    return [route.name, ...(call.alsoAt ?? [])].map((endpoint) => ({ endpoint, route }));
  });
  // Fixed paths first, so that /profiles/me is not taken for /profiles/:id.
  endpoints.sort((a, b) => Number(a.endpoint.includes(':')) - Number(b.endpoint.includes(':')));
  for (const { endpoint, route } of endpoints) {
    const [method, path] = endpoint.split(' ') as [string, string];
    app[method.toLowerCase() as Method](path, (request, response) =>
      serveRoute(route, request, response),
    );
  }

  app.use((_request, _response, next) => next(noSuchCall()));
  return app.use(replyWithError);
}
