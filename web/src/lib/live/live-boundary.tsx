import { Component, type ReactNode } from 'react';
import { FirebaseAppProvider, FirestoreProvider } from 'reactfire';
import { firestore } from './firestore';
import { renewLiveLists } from './use-live-list';

interface Props {
  children: ReactNode;
  fallback: (failure: { denied: boolean; retry: () => void }) => ReactNode;
}

/** Goes around each live list, and catches a listener's failure. An unmatch, a ban or a demotion cuts listeners off. */
export class LiveBoundary extends Component<Props, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override componentDidCatch() {
    renewLiveLists();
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
