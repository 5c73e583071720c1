import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { PAGE_SIZE } from '@shared/limits';
import { apiQuery } from '@/lib/queries';
import { useDebounced } from '@/lib/use-debounced';

const NO_FILTERS = {
  name: '',
  email: '',
  role: 'all',
  gender: 'all',
  age: '',
  goal: '',
  ip: '',
  last_active_days: '',
};
export type UserFilters = typeof NO_FILTERS;

export const PAGE_SIZES = [PAGE_SIZE.adminUsers.default, PAGE_SIZE.adminUsers.max];
const TYPING_PAUSE_MS = 250;

/** The users table's filters and page, with the accounts that they select. */
export function useUsers() {
  const [view, setView] = useState({
    ...NO_FILTERS,
    limit: Number(PAGE_SIZE.adminUsers.default),
    offset: 0,
  });
  const asked = JSON.stringify(view);
  const settled = useDebounced(asked, TYPING_PAUSE_MS);
  const query = useQuery({
    ...apiQuery('GET /v1/admin/users', { query: JSON.parse(settled) as typeof view }),
    placeholderData: keepPreviousData,
  });
  const change = (part: Partial<typeof view>) => setView((old) => ({ ...old, offset: 0, ...part }));
  return {
    view,
    query,
    /** The rows on show belong to an earlier filter or page. */
    outdated: asked !== settled || query.isPlaceholderData,
    /** Returns to the first page, unless the change names another. */
    change,
    clear: () => change(NO_FILTERS),
  };
}
export type Users = ReturnType<typeof useUsers>;
