/** A message's key in a compiled catalogue, which then need not repeat the English. FNV-1a. */
export function keyOf(message: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < message.length; at++) {
    hash = Math.imul(hash ^ message.charCodeAt(at), 0x1000193);
  }
  return (hash >>> 0).toString(36);
}

/** 'verb|Like' is 'Like' in English. The first part tells translators two meanings apart. */
export const englishOf = (message: string) => message.replace(/^[a-z ]+\|/, '');

export const termMessage = (value: string) => `term|${value}`;
