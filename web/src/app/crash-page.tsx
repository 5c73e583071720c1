import { RefreshCw } from 'lucide-react';
import { useEffect } from 'react';
import { useRouteError } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';
import { readStored, writeStored } from '@/lib/storage';

const MISSING_CHUNK = /dynamically imported module|module script failed|preload CSS/i;
const RELOAD_KEY = 'reloaded-at';
const RELOAD_GAP_MS = 30_000;

export function CrashPage() {
  const error = useRouteError();

  // A deploy removes the scripts that an open tab still names. One reload fetches the new ones.
  useEffect(() => {
    if (!MISSING_CHUNK.test(String(error))) return console.error(error);
    if (!navigator.onLine || Date.now() - Number(readStored(RELOAD_KEY)) < RELOAD_GAP_MS) return;
    writeStored(RELOAD_KEY, String(Date.now()));
    if (readStored(RELOAD_KEY)) location.reload();
  }, [error]);

  return (
    <main>
      <Empty
        level="h1"
        icon={<RefreshCw />}
        title={t('This page did not load')}
        action={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}
      >
        {t('Check your connection and try again.')}
      </Empty>
    </main>
  );
}
