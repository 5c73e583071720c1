import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

function onVisibilityChange(notify: () => void) {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

export const useIsVisible = () =>
  useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible');

const onConnectionChange = (notify: () => void) => onlineManager.subscribe(notify);

export const useIsOnline = () => useSyncExternalStore(onConnectionChange, () => navigator.onLine);
