/** Set at build time. docs/operators/deploying.md describes each. */
interface ImportMetaEnv {
  readonly VITE_SITE_URL: string;
  readonly VITE_API_BASE?: string;
  readonly VITE_FIREBASE_PROJECT_ID: string;
  readonly VITE_FIREBASE_API_KEY: string;
  readonly VITE_AUTH_EMULATOR?: string;
  readonly VITE_FIRESTORE_EMULATOR?: string;
  readonly VITE_MAP_TILES?: string;
  readonly VITE_MAP_CREDIT?: string;
}
