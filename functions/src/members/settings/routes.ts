import { accessRef } from '../../platform/access';
import { ApiError } from '../../platform/errors';
import { readAll } from '../../platform/firebase';
import { type Caller, signedOut } from '../../platform/http/caller';
import { route } from '../../platform/http/route';
import { transact } from '../../platform/transact';
import type { Parsed } from '../../shared/api/contract';
import { t } from '../../shared/i18n/translate';
import { definedEntries } from '../../shared/records';
import { logEdits } from '../../staff/audit/impersonator-edits';
import { blankProfile } from '../profiles/profile';
import { profileRef, writeProfile } from '../profiles/profile-store';
import { AUDIENCE_SETTINGS } from '../profiles/withdrawals';
import { pauseForSomeone } from './met-someone';
import { loadSettings, preferencesRef, settingsView } from './preferences';

function saveSettings(caller: Caller, body: Parsed<'PUT /v1/account/settings', 'body'>, now: Date) {
  return transact(async (transaction) => {
    const { id } = caller;
    const [access, found, stored] = await readAll(transaction, [
      accessRef(id),
      profileRef(id),
      preferencesRef(id),
    ]);
    if (!access) throw signedOut();
    const before = found ?? blankProfile(id);
    const {
      paused = before.paused,
      only_show_to_filtered = before.only_show_to_filtered,
      only_show_to_liked = before.only_show_to_liked,
      ...rest
    } = body;
    const profile = { ...before, paused, only_show_to_filtered, only_show_to_liked };

    if (AUDIENCE_SETTINGS.some((name) => profile[name] !== before[name])) {
      if (!found)
        throw new ApiError(
          409,
          'no_profile',
          t('Create your profile first. Until then, nobody can see you.'),
        );
      writeProfile(transaction, before, profile, now);
    }
    const preferences = { ...stored, ...definedEntries(rest) };
    if (preferences.met_someone && profile.paused !== before.paused)
      preferences.met_someone = false;
    transaction.set(preferencesRef(id), preferences);
    const after = settingsView(profile, preferences);
    logEdits(transaction, caller, { before: settingsView(before, stored), after }, now);
    return after;
  });
}

export const settingsRoutes = [
  pauseForSomeone,

  route('GET /v1/account/settings', ({ caller }) => loadSettings(caller.id)),

  route('PUT /v1/account/settings', ({ caller, body, now }) => saveSettings(caller, body, now)),
];
