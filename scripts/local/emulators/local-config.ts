import firebaseJson from '../../../firebase.json';
import { fromRoot } from '../paths';
import { origin, type Plan } from '../plan';
import { HOST, type Ports } from '../ports';

/** Lets the page reach the emulators wherever it may reach the services they stand for. */
export function allowEmulators(policy: string, ports: Ports): string {
  const additions: Record<string, number[]> = {
    'connect-src': [ports.auth, ports.firestore, ports.storage],
    'img-src': [ports.storage],
    'media-src': [ports.storage],
  };
  return policy
    .split('; ')
    .map((directive) => {
      const [name = ''] = directive.split(' ');
      return [directive, ...(additions[name] ?? []).map(origin)].join(' ');
    })
    .join('; ');
}

/** The project's firebase.json, turned towards one suite's folder and ports. */
export function localConfig({ ports, emulators }: Plan, { ui = false } = {}) {
  const at = (name: keyof Ports) => ({ host: HOST, port: ports[name] });
  const { hosting, functions, firestore, storage } = firebaseJson;
  const headers = hosting.headers.map((rule) => ({
    ...rule,
    headers: rule.headers.map(({ key, value }) => ({
      key,
      value: key === 'Content-Security-Policy' ? allowEmulators(value, ports) : value,
    })),
  }));
  return {
    // The emulators watch these files, so a change to the rules applies at once.
    firestore: { rules: fromRoot(firestore.rules) },
    storage: { rules: fromRoot(storage.rules) },
    // The launcher reloads the functions itself, once a whole build is in place.
    functions: { source: 'functions', runtime: functions.runtime, ignore: ['lib'] },
    hosting: { ...hosting, public: 'web', headers },
    emulators: {
      ...Object.fromEntries(emulators.map((name) => [name, at(name)])),
      firestore: { ...at('firestore'), websocketPort: ports.firestoreWebsocket },
      hub: at('hub'),
      eventarc: at('eventarc'),
      tasks: at('tasks'),
      logging: at('logging'),
      ui: { ...at('ui'), enabled: ui },
      // Rules tests keep their data apart under project ids of their own.
      singleProjectMode: false,
    },
  };
}
