import { Component, type ReactNode } from 'react';
import { FirebaseAppProvider, FirestoreProvider, type ReactFireGlobals } from 'reactfire';
import { firestore } from './firestore';

/** reactfire keeps a failed listener for ever and throws its error in every later render. */
function forgetFailedListeners(): void {
  const cache = (globalThis as unknown as ReactFireGlobals)._reactFirePreloadedObservables;
  for (const [id, listener] of cache) if (listener.ourError) cache.delete(id);
}

interface Props {
  children: ReactNode;
  fallback: (failure: { denied: boolean; retry: () => void }) => ReactNode;
}

/** Goes around anything that listens. An unmatch, a ban or a demotion cuts listeners off. */
export class LiveBoundary extends Component<Props, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override componentDidCatch() {
    forgetFailedListeners();
  }

  override render() {
    const { error } = this.state;
    if (!error) {
      return (
        <FirebaseAppProvider firebaseApp={firestore.app}>
          <FirestoreProvider sdk={firestore}>{this.props.children}</FirestoreProvider>
        </FirebaseAppProvider>
      );
    }
    return this.props.fallback({
      denied: (error as { code?: string }).code === 'permission-denied',
      retry: () => this.setState({ error: null }),
    });
  }
}
