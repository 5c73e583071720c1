import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import firebaseJson from '../../firebase.json';
import { localConfig } from '../local/emulators/local-config';
import { fromRoot } from '../local/paths';
import { ALL_EMULATORS } from '../local/plan';
import { portBlock } from '../local/ports';

function policyOf({ hosting }) {
  const headers = hosting.headers.flatMap((rule) => rule.headers);
  const { value } = headers.find(({ key }) => key === 'Content-Security-Policy');
  const directives = value.split('; ').map((directive) => directive.split(' '));
  return Object.fromEntries(directives.map(([name, ...sources]) => [name, sources]));
}

const local = localConfig({ ports: portBlock(1), emulators: ALL_EMULATORS });

test('the only inline script that may run is the session hint', () => {
  const script = readFileSync(fromRoot('web/src/app/session-hint.js'), 'utf8').trim();
  const hash = createHash('sha256').update(script).digest('base64');
  expect(policyOf(firebaseJson)['script-src']).toEqual(["'self'", `'sha256-${hash}'`]);
});

test('the deployed policy has no local address, wildcard or eval', () => {
  const sources = Object.values(policyOf(firebaseJson)).flat().join(' ');
  expect(sources).not.toMatch(/127\.0\.0\.1|localhost|http:|\*|unsafe-eval/);
});

test("the local policy adds the suite's emulators and nothing else", () => {
  const deployed = policyOf(firebaseJson);
  const { auth, firestore, storage } = portBlock(1);
  const origins = (...ports) => ports.map((port) => `http://127.0.0.1:${port}`);
  expect(policyOf(local)).toEqual({
    ...deployed,
    'connect-src': [...deployed['connect-src'], ...origins(auth, firestore, storage)],
    'img-src': [...deployed['img-src'], ...origins(storage)],
    'media-src': [...deployed['media-src'], ...origins(storage)],
  });
});

test('the local site has the deployed rewrites', () => {
  expect(local.hosting.rewrites).toEqual(firebaseJson.hosting.rewrites);
});

test('every emulator binds to the loopback address', () => {
  const listeners = [local, firebaseJson]
    .flatMap(({ emulators }) => Object.values(emulators))
    .filter((emulator) => emulator.port);
  expect(new Set(listeners.map(({ host }) => host))).toEqual(new Set(['127.0.0.1']));
});

test('no two suites share a port', () => {
  const ports = [0, 1, 2].flatMap((block) => Object.values(portBlock(block)));
  expect(new Set(ports).size).toBe(ports.length);
  expect(portBlock(0).hosting).toBe(5050);
});
