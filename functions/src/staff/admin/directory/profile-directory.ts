import {
  decodeProfile,
  encodeProfile,
  PROFILE_DIRECTORY,
  type ProfileRow,
} from '../../../members/profiles/directory-row';
import type { Profile } from '../../../members/profiles/profile';
import { profiles } from '../../../members/profiles/profile-store';
import { readInPages } from '../../../platform/read-in-pages';
import type { Row, RowIndex } from '../../../platform/replica/definition';
import { defineReplica } from '../../../platform/replica/replica';

async function* readProfileRows(): AsyncGenerator<Row> {
  const filtered = ['display_name', 'gender', 'dob', 'relationship_goal'];
  for await (const page of readInPages(
    profiles.select(...filtered.map((key) => `answers.${key}`)),
  )) {
    for (const profile of page) {
      const bytes = encodeProfile(profile.data() as Pick<Profile, 'answers'>);
      yield { id: Number(profile.id), bytes };
    }
  }
}

class ProfileIndex implements RowIndex {
  readonly byId = new Map<number, ProfileRow>();

  set(id: number, bytes: Buffer): void {
    this.byId.set(id, decodeProfile(bytes));
  }

  delete(id: number): void {
    this.byId.delete(id);
  }
}

export const profileDirectory = defineReplica({
  ...PROFILE_DIRECTORY,
  readSource: readProfileRows,
  createIndex: () => new ProfileIndex(),
});
