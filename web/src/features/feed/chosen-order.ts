import { FEED_ORDERS, type FeedOrder } from '@shared/options';
import { memberKey, readStored, writeStored } from '@/lib/storage';

const orderKey = (memberId: number) => memberKey(memberId, 'feed-order');

export const asOrder = (text: string | null): FeedOrder =>
  FEED_ORDERS.find((order) => order === text) ?? 'recommended';
export const chosenOrder = (memberId: number) => asOrder(readStored(orderKey(memberId)));
export const chooseOrder = (memberId: number, order: FeedOrder) =>
  writeStored(orderKey(memberId), order);
