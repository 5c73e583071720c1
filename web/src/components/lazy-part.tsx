import { Component, type ReactNode, Suspense, useEffect, useState } from 'react';
import { t } from '@shared/i18n/translate';
import {
  isMissingScript,
  mayReloadUnasked,
  reloadNewBuild,
  reloadUnasked,
} from '@/lib/pwa/new-build';
import { heldWorks } from '@/lib/unsaved-registry';
import { Banner } from './ui/banner';
import { Button } from './ui/button';

interface Props {
  children: ReactNode;
  fallback?: ReactNode;
  /** Runs before the page reloads for a missing script, to note what should be open afterwards. */
  onReload?: () => void;
}

function Missing({ fallback, onReload }: Omit<Props, 'children'>) {
  const [isReloading] = useState(() => heldWorks().length === 0 && mayReloadUnasked());
  useEffect(() => {
    if (!isReloading) return;
    onReload?.();
    reloadUnasked();
  }, [isReloading, onReload]);
  if (isReloading) return fallback;
  const action = (
    <Button variant="outline" size="sm" onClick={() => void reloadNewBuild()}>
      {t('Reload')}
    </Button>
  );
  return (
    <Banner tone="warning" width="full" action={action}>
      {t('This part of the page did not load.')}
    </Banner>
  );
}

/** Suspense for a part with a script of its own. If that cannot be had, the screen around it stays. */
export class LazyPart extends Component<Props, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown) {
    if (!isMissingScript(error)) throw error;
    return { error };
  }

  override render() {
    const { children, fallback, onReload } = this.props;
    if (this.state.error) return <Missing fallback={fallback} onReload={onReload} />;
    return <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
