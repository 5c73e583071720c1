// A visit that starts at the feed asks for its first page beside 'who am I', and not after it.
import { photoSources } from '@/components/media/photo-sources';
import { onboardingQuery, queryClient } from '@/lib/queries';
import { auth } from '@/lib/session/firebase-app';
import { restoreUser } from '@/lib/session/firebase-session';
import { chosenOrder } from './chosen-order';
import { fetchList } from './feed-lists';

/** After this, the member has been sent elsewhere first, and the page would be out of date. */
const FRESH_MS = 5000;

let firstPage: ReturnType<typeof fetchList> | undefined;

export async function headStart(): Promise<void> {
  if (!(await restoreUser())) return;
  void queryClient.prefetchQuery(onboardingQuery);
  firstPage = fetchList('ideal', chosenOrder(Number(auth.currentUser?.uid)), 0);
  try {
    const photo = (await firstPage).items[0]?.media[0];
    const { sizes = '', srcSet: srcset = '', src } = photo ? photoSources(photo) : {};
    if (src) Object.assign(new Image(), { sizes, srcset, src });
    setTimeout(takeFirstPage, FRESH_MS);
  } catch {
    firstPage = undefined;
  }
}

/** The first page of the ideal list, for whoever asks first. */
export function takeFirstPage() {
  const page = firstPage;
  firstPage = undefined;
  return page;
}
