import { dirname, join, relative, sep } from 'node:path';
import { SUBJECTS } from './subjects.js';

const root = join(import.meta.dirname, '../..');
const fromRoot = (path) => relative(root, path).replaceAll(sep, '/');

const SERVER = 'functions/src/';
const subjectOf = (path) =>
  Object.keys(SUBJECTS).find((key) => path.startsWith(`${SERVER}${key}/`));

function serverRefusal(file, source, target) {
  const isIn = (folder) => target?.startsWith(`${SERVER}${folder}/`);
  if (file.startsWith(`${SERVER}shared/`)) {
    const isAllowed = isIn('shared') || /^(?:zod(?:$|\/)|@lingui\/core$)/.test(source);
    return isAllowed ? undefined : 'Shared code imports only zod, Lingui and itself.';
  }
  if (!target || isIn('shared') || isIn('platform')) return undefined;
  if (file.startsWith(`${SERVER}platform/`)) return 'The platform imports no subject.';

  const own = subjectOf(file);
  if (!own || isIn(own) || target === 'functions/package.json') return undefined;
  const isDeclared = SUBJECTS[own].split(' ').includes(subjectOf(target)?.split('/')[1]);
  return isDeclared ? undefined : `${own} imports only what scripts/lint/subjects.js lists for it.`;
}

/** The site's folders, each with those that it must not import. */
const ABOVE = {
  lib: ['components', 'features', 'app'],
  theme: ['components', 'features', 'app'],
  components: ['features', 'app'],
  features: ['features', 'app'],
  app: [],
};

function siteRefusal(file, source, target) {
  if (/(?:^|\/)functions\/src(?:\/|$)|^firebase-(?:admin|functions)|^@shared\/\.\./.test(source))
    return 'The site reaches the server only through @shared/….';

  const [, , folder, feature] = file.split('/');
  if (!(folder in ABOVE)) return undefined;
  const own = `web/src/${folder === 'features' ? `features/${feature}` : folder}/`;
  if (target && !target.startsWith(own)) return 'Import from another folder as @/….';
  if (!ABOVE[folder].includes(/^@\/([^/]+)/.exec(source)?.[1])) return undefined;
  return folder === 'features'
    ? 'A feature imports its own files as ./…, and no other feature or the app.'
    : `${folder} imports none of ${ABOVE[folder].join(', ')}.`;
}

/** Why a file, given by its path from the project's root, may not import `source`. */
export function importRefusal(file, source) {
  const target = source.startsWith('.') ? fromRoot(join(root, dirname(file), source)) : undefined;
  if (file.startsWith(SERVER)) return serverRefusal(file, source, target);
  return file.startsWith('web/src/') ? siteRefusal(file, source, target) : undefined;
}

export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const message = importRefusal(fromRoot(context.filename), source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
