import { ECDH } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import { invalid } from '../../platform/errors';
import { collection } from '../../platform/firebase';
import { sha256 } from '../../platform/ids';
import { transact } from '../../platform/transact';
import type { Subscription } from '../../shared/api/notifications';
import { preferencesRef } from './preferences';

const DEVICES_PER_MEMBER = 10;

interface Device extends Subscription {
  member_id: number;
  subscribed_at: Timestamp;
}

// Keyed by endpoint, so that a shared browser belongs to one member at a time.
export const devices = collection<Device>('pushDevices');
const deviceRef = (endpoint: string) => devices.doc(sha256(endpoint));
export const devicesOf = (memberId: number) => devices.where('member_id', '==', memberId);

export async function hasDevice(memberId: number): Promise<boolean> {
  return !(await devicesOf(memberId).select().limit(1).get()).empty;
}

function requireCurvePoint(key: string): void {
  try {
    ECDH.convertKey(Buffer.from(key, 'base64url'), 'prime256v1');
  } catch {
    throw invalid({ keys: 'p256dh is not a P-256 public key.' });
  }
}

/** Beyond the limit, the browser that subscribed longest ago gives way. */
export async function addDevice(memberId: number, subscription: Subscription, now: Date) {
  requireCurvePoint(subscription.keys.p256dh);
  const ref = deviceRef(subscription.endpoint);
  await transact(async (transaction) => {
    const others = (await transaction.get(devicesOf(memberId))).docs
      .filter(({ id }) => id !== ref.id)
      .sort((a, b) => b.data().subscribed_at.toMillis() - a.data().subscribed_at.toMillis());
    for (const old of others.slice(DEVICES_PER_MEMBER - 1)) transaction.delete(old.ref);
    const subscribed_at = Timestamp.fromDate(now);
    transaction.set(ref, { ...subscription, member_id: memberId, subscribed_at });
    transaction.set(preferencesRef(memberId), { has_device: true }, { merge: true });
  });
}

export function removeDevice(memberId: number, endpoint: string): Promise<void> {
  const ref = deviceRef(endpoint);
  return transact(async (transaction) => {
    const own = await transaction.get(devicesOf(memberId));
    if (!own.docs.some(({ id }) => id === ref.id)) return;
    transaction.delete(ref);
    transaction.set(preferencesRef(memberId), { has_device: own.size > 1 }, { merge: true });
  });
}
