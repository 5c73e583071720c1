import { useSearchParams } from 'react-router-dom';

type Opened = { case?: number; flag?: number; member?: number };

/** The open case is in the address, so that it can be handed to a colleague as a link. */
export function useOpenCase() {
  const [search, setSearch] = useSearchParams();
  const idOf = (name: keyof Opened) => Number(search.get(name)) || undefined;
  const open = (opened: Opened) => {
    const given = Object.entries(opened).filter(([, id]) => id !== undefined);
    const next = given.map(([name, id]): [string, string] => [name, String(id)]);
    setSearch(next, { replace: true, preventScrollReset: true });
  };
  return {
    caseId: idOf('case'),
    flagId: idOf('flag'),
    memberId: idOf('member'),
    open,
    close: () => open({}),
  };
}
