// For a test file that downloads archives, which another file's job deletes when its clock is ahead.
// Import it first, since other helpers store files as they load.
import { randomUUID } from 'node:crypto';

process.env.STORAGE_BUCKET = `test-${randomUUID()}`;
