import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { community } from '../../functions/src/shared/community';
// With the query, the file itself is read, and not the sample that tests run as.
import { community as own } from '../../functions/src/shared/community.ts?own';
import { communityProblems, sampleProblems } from '../deploying/check-community';
import { typescript } from '../local/processes/run';

const PLAN = {
  price: 4,
  currency: 'EUR',
  per: 'month',
  paysFor: 'Servers.',
  checkoutUrl: 'https://pay.example/in',
  cancelUrl: 'https://pay.example/out',
};
const withLight = (colours) => ({
  colours: { ...community.colours, light: { ...community.colours.light, ...colours } },
});

test('the community file is sound, with a plan too', () => {
  expect(communityProblems(own)).toEqual([]);
  expect(communityProblems({ ...community, supporterPlan: PLAN })).toEqual([]);
});

test.each([
  [{ name: ' ' }, /^name in .*Write something/],
  [withLight({ accent: 'red' }), /^colours.light.accent in .*#b23a26/],
  [withLight({ accent: '#ffcc00' }), /darker accent: its contrast falls to 1/],
  [{ logo: { file: 'absent.png', tinted: false } }, /no web\/public\/absent.png/],
  [{ languages: ['de', 'en'], tagline: { en: 'Hello' } }, /^tagline in .*Add a text for de/],
  [{ supporterPlan: { ...PLAN, cancelUrl: '' } }, /^supporterPlan.cancelUrl in /],
  [
    { supporterPlan: { ...PLAN, checkoutUrl: 'javascript:pay()' } },
    /^supporterPlan.checkoutUrl in .*https/,
  ],
])('%j is refused, with the field and the cure', (change, problem) => {
  expect(communityProblems({ ...community, ...change })).toEqual([expect.stringMatching(problem)]);
});

test('each sample detail of the operator is named', () => {
  const real = {
    legalName: 'Lantern e.V.',
    address: 'Hafenstraße 1, Kiel',
    email: 'post@lantern.example',
  };
  const samples = {
    legalName: 'Sample Operator Ltd',
    address: '1 Sample Street, Sampletown',
    email: 'operator@example.com',
  };
  expect(sampleProblems({ ...community, operator: real })).toEqual([]);
  for (const [name, sample] of Object.entries(samples)) {
    expect(sampleProblems({ ...community, operator: { ...real, [name]: sample } })).toEqual([
      expect.stringContaining(`operator.${name} `),
    ]);
  }
});

test.skipIf(sampleProblems(own).length === 0).each([
  ['scripts/deploy.ts', '--project', 'demo-earnest', '--check'],
  ['scripts/deploying/predeploy.ts', 'site'],
])(
  '%s stops at what is still a sample',
  (script, ...args) => {
    const [node, ...program] = typescript(script);
    const { status, stdout, stderr } = spawnSync(node, [...program, ...args], {
      encoding: 'utf8',
      env: { ...process.env, GCLOUD_PROJECT: 'demo-earnest' },
    });
    expect(status).toBe(1);
    const named = (stdout + stderr).match(/operator\.\w+ in .*/g) ?? [];
    expect(named).toEqual(sampleProblems(own));
  },
  60_000,
);
