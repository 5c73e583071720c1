// What a member sends at each line of their visit: mostly text, and every other kind in turn.
import { DAY_MS } from '../../../functions/src/shared/limits';
import { smallPicture as photo } from '../shared/members';

const KINDS_EVERY = 50;
const REPLY_EVERY = 5;

/** A second of silence as 16-bit WAV: the header, and then zeros. */
const voice = Buffer.concat([
  Buffer.from(
    '52494646a43e000057415645666d74201000000001000100401f0000803e00000200100064617461803e0000',
    'hex',
  ),
  Buffer.alloc(16_000),
]);

function upload(bytes: Buffer, client_id: string) {
  const body = new FormData();
  body.set('client_id', client_id);
  body.set('file', new Blob([new Uint8Array(bytes)]));
  return { kind: bytes === photo ? 'Photo' : 'Voice note', suffix: '/attachments', body };
}

export function lineOf(memberId: number, line: number, lastId: number | undefined) {
  const [client_id, content] = [String(line), `Line ${line} of ${memberId}`];
  switch (line % KINDS_EVERY) {
    case 12:
      return upload(photo, client_id);
    case 23:
      return upload(voice, client_id);
    case 34: {
      const starts_at = new Date(Date.now() + DAY_MS).toISOString();
      return {
        kind: 'Date',
        suffix: '/dates',
        body: { starts_at, time_zone: 'UTC', place: content, client_id },
      };
    }
    default: {
      const reply_to = line % REPLY_EVERY === 0 ? lastId : undefined;
      return { kind: 'Message', suffix: '', body: { content, client_id, reply_to } };
    }
  }
}
