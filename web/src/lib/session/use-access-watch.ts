import { onSnapshot, type Timestamp } from 'firebase/firestore';
import { useEffect } from 'react';
import type { AccessDocument } from '@shared/documents';
import { liveDocument } from '../live/firestore';
import { refetch } from '../queries';
import { auth, identity } from './firebase-app';
import { refreshSession, useMe, useSession } from './session';

type Access = AccessDocument<Timestamp>;

const RECHECK_MS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The rules read the role from the token, so it is renewed before any screen relies on a new one. */
async function follow(access: Access): Promise<void> {
  const user = auth.currentUser;
  if (identity === 'own' && (await user?.getIdTokenResult())?.claims.role !== access.role) {
    await user?.getIdToken(true);
  }
}

/** For most members, a listener's first value only confirms what the page has just been told. */
function confirmsSession(access: Access): boolean {
  const session = useSession.getState();
  if (session.status !== 'authed') return false;
  const { me } = session;
  const stored = [
    access.restriction,
    access.held_until,
    access.review_until,
    access.waiting,
    access.recovery_id,
  ];
  const known = [me.banned, me.held_until, me.waiting, me.address_move];
  const isPlain = ![...stored, ...known].some(Boolean);
  return isPlain && access.role === me.role && access.onboarded === me.onboarded;
}

/** Keeps the session in step with the access document: bans, roles, signing out everywhere. */
export function useAccessWatch(): void {
  const { id, timeout_until, held_until } = useMe();
  const until = timeout_until ?? held_until;

  useEffect(() => {
    const refresh = () => void refreshSession();
    let isFirst = true;
    return onSnapshot(
      liveDocument<Access>(`access/${id}`),
      (snapshot) => {
        const access = snapshot.data();
        const isKnown = isFirst && access && confirmsSession(access);
        isFirst = false;
        if (isKnown) return void follow(access).catch(refresh);
        if (access) follow(access).then(refresh, refresh);
        void refetch('GET /v1/onboarding/state');
      },
      refresh,
    );
  }, [id]);

  // Nothing is written when a timeout or a hold ends. The check repeats in case this clock is ahead.
  useEffect(() => {
    if (until === null) return;
    let timer: number;
    const wait = (least: number) => {
      const left = Date.parse(until) - Date.now();
      timer = window.setTimeout(
        () => {
          void refreshSession();
          wait(RECHECK_MS);
        },
        Math.min(Math.max(left, least), LONGEST_TIMER_MS),
      );
    };
    wait(0);
    return () => clearTimeout(timer);
  }, [until]);
}
