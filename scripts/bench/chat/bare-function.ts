// The benchmark's suite serves this file in place of functions/src/index.ts. A deploy never sees it.
import { api as product } from '../../../functions/src/index';
import { db } from '../../../functions/src/platform/firebase';
import { BARE_CALL, BARE_DOCUMENT } from './bare-names';

export * from '../../../functions/src/index';

/** Behind the product's own rewrite and in its worker, so that both take the same road in. */
const withBareCall: (...args: Parameters<typeof product>) => unknown = async (
  request,
  response,
) => {
  if (request.path !== BARE_CALL) return product(request, response);
  await db.doc(BARE_DOCUMENT).set({ text: String(request.body) });
  response.end();
};

// The emulator recognises a function by the properties that `onRequest` gave it.
export const api = Object.assign(withBareCall, product);
