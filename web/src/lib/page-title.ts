import { useEffect } from 'react';
import { community } from '@shared/community';

const current = { title: community.name, unread: 0 };

function show(change: Partial<typeof current>): void {
  const { title, unread } = Object.assign(current, change);
  document.title = unread > 0 ? `(${unread}) ${title}` : title;
}

export const fullTitle = (title: string) => `${title} · ${community.name}`;

export function usePageTitle(title: string): void {
  useEffect(() => show({ title: fullTitle(title) }), [title]);
}

export function useUnreadInTitle(unread: number): void {
  useEffect(() => {
    show({ unread });
    return () => show({ unread: 0 });
  }, [unread]);
}
