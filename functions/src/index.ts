import { onRequest } from 'firebase-functions/https';
import { onSchedule } from 'firebase-functions/scheduler';
import { runJobs } from './jobs';
import { uploadRoute } from './media/routes';
import { createApp } from './platform/http/create-app';
import { settings } from './platform/settings';
import { routes } from './routes';

const common = { region: settings.region, secrets: ['SMTP_URL', 'HASH_KEY'] };

export const api = onRequest(
  { ...common, memory: '1GiB', concurrency: 80, maxInstances: 20 },
  createApp(routes),
);

// Decoding a 100-megapixel photo takes hundreds of megabytes, so uploads get their own instances.
export const upload = onRequest(
  { ...common, memory: '2GiB', concurrency: 2, maxInstances: 20 },
  createApp([uploadRoute]),
);

export const jobs = onSchedule(
  { ...common, schedule: 'every 5 minutes', memory: '1GiB', timeoutSeconds: 280, maxInstances: 1 },
  runJobs,
);
