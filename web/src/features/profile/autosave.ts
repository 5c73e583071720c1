import type { UseFormReturn } from 'react-hook-form';
import { createStore } from 'zustand';
import { t } from '@shared/i18n/translate';
import { pick } from '@shared/records';
import {
  markFieldErrors,
  requireValid,
  showFieldErrors,
} from '@/components/profile-form/form-errors';
import {
  editedFields,
  type FieldName,
  type FormValues,
  toPatch,
} from '@/components/profile-form/form-values';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { ownProfileQuery, queryClient, refetch } from '@/lib/queries';

const PAUSE_MS = 700;
/** Half of one of these is wrong rather than short, so it is saved only once its field is left. */
const SAVED_ON_LEAVING = /^(display_name|dob|height_cm|filters)\b/;

export interface AutosaveState {
  /** The form as the server has it. */
  saved: FormValues;
  /** The fields that have been saved on this page. */
  done: FieldName[];
  /** The fields that the last attempt could not save. */
  failed: FieldName[];
  /** A failure that is no field's own, or any after the button was pressed. */
  error: string | null;
  isSaving: boolean;
  hasSaved: boolean;
}

function fieldBeingTyped(): string | undefined {
  const field = document.activeElement?.getAttribute('data-field') ?? '';
  return SAVED_ON_LEAVING.exec(field)?.[1];
}

/** Saves a form's edits as they are made. A field that is refused holds up no other. */
export function createAutosave(form: UseFormReturn<FormValues>, saved: FormValues) {
  const store = createStore<AutosaveState>(() => ({
    saved,
    done: [],
    failed: [],
    error: null,
    isSaving: false,
    hasSaved: false,
  }));
  const { getState: get, setState: set } = store;
  let timer: number | undefined;
  let last = Promise.resolve(true);

  async function send(values: FormValues, names: FieldName[]) {
    const body = await toPatch(get().saved, values, names, 'open-maximum');
    requireValid(body);
    if (Object.keys(body).length > 0) {
      queryClient.setQueryData(
        ownProfileQuery.queryKey,
        await api('PUT /v1/profiles/me', { body }),
      );
      if (names.includes('intent')) void refetch('GET /v1/onboarding/state');
      // The count goes by the saved languages.
      if (names.includes('languages'))
        void refetch('GET /v1/search/count', 'GET /v1/search/impact');
    }
    set({
      saved: { ...get().saved, ...pick(values, names) },
      done: [...new Set([...get().done, ...names])],
      hasSaved: true,
    });
  }

  /** `isAsked`: the member is leaving or has pressed the button, so nothing is still being typed. */
  async function save(isAsked: boolean): Promise<boolean> {
    const values = structuredClone(form.getValues());
    const unfinished = isAsked ? [] : ['town_search', fieldBeingTyped()];
    let names = editedFields(get().saved, values).filter((name) => !unfinished.includes(name));
    const failed: FieldName[] = [];
    let shown: unknown;
    set({ isSaving: names.length > 0 });
    while (names.length > 0) {
      try {
        await send(values, names);
        break;
      } catch (error) {
        const marked = [...markFieldErrors(form, error)].map((name) => name.split('.')[0]);
        const refused = names.filter((name) =>
          marked.includes(name === 'town_search' ? 'location' : name),
        );
        if (isAsked || refused.length === 0) shown = error;
        failed.push(...(refused.length > 0 ? refused : names));
        names = names.filter((name) => !failed.includes(name));
      }
    }
    if (isAsked) showFieldErrors(form, shown);
    const error = shown ? messageOf(shown, t('Could not save changes')) : null;
    set({ failed, error, isSaving: false, hasSaved: get().hasSaved || isAsked });
    return failed.length === 0;
  }

  function inTurn(isAsked: boolean): Promise<boolean> {
    clearTimeout(timer);
    return (last = last.then(() => save(isAsked)));
  }

  function soon() {
    clearTimeout(timer);
    timer = window.setTimeout(() => void inTurn(false), PAUSE_MS);
  }

  return {
    store,
    /** Says whether everything is now saved. */
    saveNow: () => inTurn(true),
    discard: () => form.reset(get().saved),
    /** Returns the function that stops it. */
    start() {
      const stopping = new AbortController();
      const { signal } = stopping;
      addEventListener('focusout', soon, { signal });
      addEventListener('online', soon, { signal });
      // A phone may never come back to a tab that it has put away.
      document.addEventListener('visibilitychange', () => void inTurn(false), { signal });
      const unsubscribe = form.subscribe({ formState: { values: true }, callback: soon });
      return () => {
        stopping.abort();
        unsubscribe();
        clearTimeout(timer);
      };
    },
  };
}

export type Autosave = ReturnType<typeof createAutosave>;
