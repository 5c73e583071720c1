import { randomUUID } from 'node:crypto';

// Runs before a test file imports the server, so each file starts with an empty database.
process.env.FIRESTORE_DATABASE_ID = `test-${randomUUID()}`;
process.env.LOG_LEVEL ??= 'error';
