import type { Commands } from '../../platform/commands';
import { photoIndex } from './photo-index';

export const fingerprintCommands: Commands = {
  async 'rebuild-photo-index'() {
    console.log(`Rebuilt the photo index. Fingerprints in it: ${await photoIndex.rebuild()}.`);
  },
};
