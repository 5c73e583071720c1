import { runOrFail, typescript } from '../local/processes/run';

/** The site for a real project. Nothing that this shell says about emulators reaches it. */
export async function buildSite(
  outDir: string,
  project: string,
  settings: Partial<Record<string, string>>,
): Promise<void> {
  const env = {
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => name.startsWith('VITE_'))),
    VITE_SITE_URL: settings.SITE_URL,
    VITE_FIREBASE_PROJECT_ID: project,
    VITE_AUTH_EMULATOR: '',
    VITE_FIRESTORE_EMULATOR: '',
  };
  await runOrFail(
    [...typescript('scripts/local/build/web-worker.ts'), outDir, JSON.stringify(env)],
    'The site did not build.',
    { quiet: true, env: { NODE_ENV: 'production' } },
  );
}
