import { amendProfile, profiles } from '../../members/profiles/profile-store';
import { clock } from '../../platform/clock';
import { readInPages } from '../../platform/read-in-pages';

/** A trip without a time zone was planned in UTC. */
export async function completeTrips(): Promise<void> {
  for await (const page of readInPages(profiles)) {
    for (const { id, trip } of page.map((found) => found.data())) {
      if (!trip || trip.time_zone) continue;
      await amendProfile(id, clock.now(), (profile) => ({
        ...profile,
        trip: { ...trip, time_zone: 'UTC' },
      }));
    }
  }
}
