import { useWatch } from 'react-hook-form';
import { useStore } from 'zustand';
import { editedFields, type FormValues } from '@/components/profile-form/form-values';
import type { Autosave } from './autosave';

/** The autosave's state, with the form's values and the names of those that differ from what is saved. */
export function useUnsaved({ store }: Autosave) {
  const state = useStore(store);
  const values = useWatch<FormValues>() as FormValues;
  return { ...state, values, unsaved: editedFields(state.saved, values) };
}
