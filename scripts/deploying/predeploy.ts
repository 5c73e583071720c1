// The Firebase CLI runs this before it uploads the functions or the site.
import { bundleFunctions } from '../local/build/bundle-functions';
import { runCommand } from '../local/command';
import { remove } from '../local/files';
import { fromRoot } from '../local/paths';
import { deploySettings } from '../local/real-project';
import { Remedy } from '../local/remedy';
import { buildSite } from './build-site';
import { settingProblems } from './check-settings';

runCommand(async ([part]) => {
  const project = process.env.GCLOUD_PROJECT;
  const settings = deploySettings(project);
  const problems = settingProblems(project, settings);
  if (project === undefined || problems.length > 0) throw new Remedy(problems.join('\n'));

  if (part === 'site') return buildSite(fromRoot('web/dist'), project, settings);
  remove(fromRoot('functions/lib'));
  await bundleFunctions(fromRoot('functions/lib'));
});
