import { existsSync } from 'node:fs';
import { type Community, communitySchema } from '../../functions/src/shared/schemas/community';
import { fromRoot } from '../local/paths';

const FILE = 'functions/src/shared/community.ts';

/** What would make a broken site, anywhere. */
export function communityProblems(community: Community): string[] {
  const { error } = communitySchema.safeParse(community);
  if (error)
    return error.issues.map(({ path, message }) => `${path.join('.')} in ${FILE}: ${message}`);
  const logo = `web/public/${community.logo.file}`;
  return existsSync(fromRoot(logo)) ? [] : [`logo.file in ${FILE}: There is no ${logo}.`];
}

const SAMPLES = {
  legalName: /^\s*sample operator/i,
  address: /sample street|sampletown/i,
  email: /[@.]example\.(?:com|org|net)$/i,
};

/** What will do on the emulators, but not in public. */
export function sampleProblems({ operator }: Community): string[] {
  return Object.entries(SAMPLES)
    .filter(([name, sample]) => sample.test(operator[name as keyof typeof SAMPLES]))
    .map(
      ([name]) =>
        `operator.${name} in ${FILE} is still the sample. The legal pages show it: give your own.`,
    );
}
