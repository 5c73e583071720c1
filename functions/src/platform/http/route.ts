import type { z } from 'zod';
import type { CallName, Contract, Parsed, Reply } from '../../shared/api/contract';
import { fieldErrors } from '../../shared/schemas/field-errors';
import { invalid } from '../errors';
import type { Caller } from './caller';
import type { Files } from './read-files';

export interface RouteInput<N extends CallName> {
  caller: Contract[N]['access'] extends 'open' ? undefined : Caller;
  params: Parsed<N, 'params'>;
  query: Parsed<N, 'query'>;
  body: Parsed<N, 'body'>;
  files: Files;
  /** A hint only: headers can be forged through the function's own URL. */
  ip: string | null;
  now: Date;
}

export interface Route {
  name: CallName;
  handle: (input: never) => unknown;
}

/** Gives a call of the contract its handler, which runs only once access and input have passed. */
export function route<N extends CallName>(
  name: N,
  handle: (input: RouteInput<N>) => Promise<Reply<N>> | Reply<N>,
): Route {
  return { name, handle };
}

/** Throws a 400 that names each bad field. */
export function parseInput<T extends z.ZodType>(schema: T, input: unknown): z.output<T> {
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(fieldErrors(result.error, 'body'));
  return result.data;
}
