import type { z } from 'zod';

/** The first message for each top-level field. A problem with the whole input goes under `whole`. */
export function fieldErrors(error: z.ZodError, whole: string): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const { path, message } of error.issues) {
    const [field = whole, inner] = path;
    fields[String(field)] ??= typeof inner === 'string' ? `${inner}: ${message}` : message;
  }
  return fields;
}
