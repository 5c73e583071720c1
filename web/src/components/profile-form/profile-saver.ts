import { createStore } from 'zustand';
import { t } from '@shared/i18n/translate';
import { pick } from '@shared/records';
import type { Filters } from '@shared/filters';
import { api } from '@/lib/api';
import { ApiError, noReply } from '@/lib/api-error';
import { ownProfileQuery, queryClient } from '@/lib/queries';
import type { OwnProfile } from '@/lib/wire';
import { requireValid } from './form-errors';
import {
  editedFields,
  type FieldName,
  type FormValues,
  toFilterValues,
  toFormValues,
  toPatch,
  withTypedEntries,
} from './form-values';
import { keepLostTexts, mergeForms } from './merge';
import type { CrossedAges } from './ranges';

/** Each refusal means that another save got through, so only a flood of them uses these up. */
const ATTEMPTS = 5;

interface SavedState {
  /** The form as the server has it, in the spelling in which it was typed. */
  saved: FormValues;
  /** The form as it was sent, while no reply has said whether it was stored. */
  sent?: FormValues;
}

/** The fields in which the server differs from the screen, or may. */
export function unsavedFields({ saved, sent = saved }: SavedState, values: FormValues) {
  return [...new Set([...editedFields(saved, values), ...editedFields(saved, sent)])];
}

interface Screen {
  read: () => FormValues;
  show: (values: FormValues) => void;
}

/** Stores the fields, and returns the profile if the reply has it. */
type Write = (fields: Record<string, unknown>) => Promise<OwnProfile | undefined>;
const putProfile: Write = (body) => api('PUT /v1/profiles/me', { body });

/**
 * Saves what was edited on a screen that began with `profile`. What was saved elsewhere meanwhile is
 * merged into the screen first, so that afterwards the screen and the server hold the same.
 */
export function createProfileSaver(profile: OwnProfile, screen: Screen, crossedAges: CrossedAges) {
  const store = createStore<SavedState>(() => ({ saved: toFormValues(profile) }));
  let known = { revision: profile.revision, values: toFormValues(profile) };
  let hasConsented = profile.consent_at !== null;
  let isOpen = true;

  function remember(latest: OwnProfile) {
    known = { revision: latest.revision, values: toFormValues(latest) };
    hasConsented = latest.consent_at !== null;
  }

  function mergeIn(latest: OwnProfile) {
    const { saved, sent = saved } = store.getState();
    const own = screen.read();
    // Through `saved`, so that text which the server only tidied does not count as changed.
    const other = mergeForms(known.values, toFormValues(latest), saved);
    // A save without a reply is made again, which is right whether or not it had arrived.
    const merged = mergeForms(sent, own, mergeForms(saved, sent, other));
    remember(latest);
    screen.show(keepLostTexts(merged, { base: saved, own, other, sent }));
    store.setState({ saved: other, sent: undefined });
  }

  async function catchUp() {
    const latest = await api('GET /v1/profiles/me');
    // Saving into the blank profile would record a consent that has just been revoked.
    if (hasConsented && latest.consent_at === null) {
      throw new ApiError(409, t('Your profile has been deleted, so nothing was saved.'));
    }
    if (latest.revision < known.revision) return;
    mergeIn(latest);
    queryClient.setQueryData(ownProfileQuery.queryKey, latest);
  }

  async function attempt(fields: readonly FieldName[], write: Write) {
    // A save that hung must not start again after its screen was left, over what was edited since.
    if (!isOpen) throw noReply();
    screen.show(withTypedEntries(screen.read(), fields));
    const [{ saved }, values] = [store.getState(), screen.read()];
    const names = editedFields(saved, values, fields);
    const patch = toPatch(saved, values, names, crossedAges);
    requireValid(patch);
    const sent = { ...saved, ...pick(values, names) };
    store.setState({ sent });
    const latest = await write({ ...patch, if_revision: known.revision }).catch(
      (error: unknown) => {
        if (error instanceof ApiError && !error.isTemporary) store.setState({ sent: undefined });
        throw error;
      },
    );
    store.setState({ saved: sent, sent: undefined });
    if (latest) {
      remember(latest);
      queryClient.setQueryData(ownProfileQuery.queryKey, latest);
    } else {
      known = { ...known, values: sent };
      // The save has succeeded. If this fails, the next save is refused once and catches up then.
      await catchUp().catch(() => undefined);
    }
  }

  return {
    store,
    /** Saves the edits in these fields, or throws. Wait for one call before making the next. */
    async save(fields: readonly FieldName[], write = putProfile): Promise<void> {
      if (store.getState().sent) await catchUp();
      for (let left = ATTEMPTS - 1; ; left--) {
        try {
          return await attempt(fields, write);
        } catch (error) {
          if (!(error instanceof ApiError) || error.code !== 'profile_changed' || left === 0)
            throw error;
          await catchUp();
        }
      }
    },
    /** Returns the function to call when the screen is left. */
    open() {
      isOpen = true;
      return () => {
        isOpen = false;
      };
    },
    /** Brings a profile that was loaded for another reason onto the screen, if it is newer. */
    follow(latest: OwnProfile) {
      if (latest.revision > known.revision && !store.getState().sent) mergeIn(latest);
    },
  };
}

export type ProfileSaver = ReturnType<typeof createProfileSaver>;

/** For a change of filters that is made with one tap, and so has no form. */
export function saveFilters(profile: OwnProfile, filters: Filters): Promise<void> {
  let values = { ...toFormValues(profile), filters: toFilterValues(filters) };
  const screen: Screen = { read: () => values, show: (next) => (values = next) };
  return createProfileSaver(profile, screen, 'open-maximum').save(['filters']);
}
