import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import indexFile from '../../../firestore.indexes.json' with { type: 'json' };
import { decide } from '../../../functions/src/dating/matching/decide';
import {
  likeNotificationRef,
  withQuietUntil,
} from '../../../functions/src/dating/matching/like-announcements';
import { otherIn, pairsOf } from '../../../functions/src/dating/matching/pairs';
import { changeList } from '../../../functions/src/dating/matching/relations/list-edit';
import { listsPassingOn } from '../../../functions/src/dating/matching/relations/relation-list';
import { undoEach } from '../../../functions/src/dating/matching/undo';
import { announceLikes } from '../../../functions/src/delivery/notifications/announce-likes';
import { mailNews } from '../../../functions/src/delivery/notifications/mail/mail-news';
import { runJobs, runSchedule } from '../../../functions/src/jobs';
import { clock } from '../../../functions/src/platform/clock';
import { db } from '../../../functions/src/platform/firebase';
import { createApp } from '../../../functions/src/platform/http/create-app';
import { routes } from '../../../functions/src/routes';
import { DAY_MS, HOUR_MS } from '../../../functions/src/shared/limits';
import { progress } from '../../local/output';
import { origin } from '../../local/plan';
import {
  beyondIdle,
  emptyLogs,
  letLogsSettle,
  meterIdleSchedules,
  runTriggers,
} from './background';
import { buildCommunity, MEMBERS, type Resident, type Visitor } from './community';
import { DAY, MINUTE_MS, SHARE_WHO_VISIT } from './day';
import { Ledger } from './ledger';
import { UNMETERED } from './unmetered';
import { Visit } from './visit';

const JOBS = {
  likes: 'Job: announcing likes',
  news: 'Job: emails about matches',
  logs: 'Job: compacting the logs',
  night: 'Job: the night’s upkeep',
};

let time = Date.now();
clock.now = () => new Date(time);

async function countExpiring(): Promise<number> {
  const counts = indexFile.fieldOverrides
    .filter(({ ttl }) => ttl)
    .map(({ collectionGroup }) => db.collectionGroup(collectionGroup).count().get());
  return (await Promise.all(counts)).reduce((sum, found) => sum + found.data().count, 0);
}

/**
 * Others like the visitor through the day, and the job finds each like by itself, as on a small site.
 * The requests are not metered, since they are part of their senders' days.
 */
async function receiveLikes(ledger: Ledger, { id }: Visitor, members: Resident[]): Promise<void> {
  // An earlier visitor's like must not have used up the day's one notification.
  await likeNotificationRef(id).delete();
  await changeList(id, (list) => withQuietUntil(list, 0));
  const known = (await pairsOf(id).get()).docs.map((pair) => pair.data());
  const waiting = known.filter((pair) => pair.liked_by.length + pair.passed_by.length === 1);
  // What the history left unanswered would be more likes than the day has.
  for (const pair of waiting.filter(({ liked_by }) => !liked_by.includes(id)))
    await undoEach('like', otherIn(pair, id), [id], clock.now());
  const passers = (await listsPassingOn(id).get()).docs.map((list) => Number(list.id));
  const related = [id, ...passers, ...known.map((pair) => otherIn(pair, id))];
  const strangers = members.filter((other) => !related.includes(other.id));
  for (const liker of strangers.slice(-(DAY.likes - DAY.matches))) {
    await decide({ viewerId: liker.id, targetId: id, like: true }, clock.now());
    time += 15 * MINUTE_MS;
    ledger.add(JOBS.likes, await beyondIdle(() => announceLikes(clock.now())));
    await runTriggers(ledger);
  }
  await letLogsSettle();
  await emptyLogs();
}

/** A match waits for its partner through two runs of the job, and the third sends the email. */
async function tellOfMatches(ledger: Ledger): Promise<void> {
  await runTriggers(ledger);
  for (let run = 0; run < 3; run++) {
    time += 4 * MINUTE_MS;
    await ledger.meter(JOBS.news, () => mailNews(clock.now()));
    // The query itself is part of the idle schedule.
    ledger.add(JOBS.news, { reads: -1, writes: 0 }, 0);
  }
  await runTriggers(ledger);
}

async function playVisit(visit: Visit, ledger: Ledger, visitor: Visitor, members: Resident[]) {
  await receiveLikes(ledger, visitor, members);
  const expiring = await countExpiring();
  await visit.loadHome();
  await letLogsSettle();
  await visit.editProfile();
  await letLogsSettle();
  await visit.browse();
  await tellOfMatches(ledger);
  await visit.chat();
  ledger.add(JOBS.logs, await emptyLogs());
  ledger.count('Deletions by TTL', UNMETERED.expiry, (await countExpiring()) - expiring);

  // What follows from the visitor's own likes has been metered on those that they received.
  time += 15 * MINUTE_MS;
  await announceLikes(clock.now());
  await runTriggers(new Ledger());
}

/** It reads for every member, and so each visitor pays for those who stayed away too. */
async function playNight(ledger: Ledger, visitors: number): Promise<void> {
  time += DAY_MS;
  const { reads, writes } = await beyondIdle(() => runSchedule('upkeep'));
  const share = visitors / (MEMBERS * SHARE_WHO_VISIT);
  ledger.add(JOBS.night, { reads: reads * share, writes }, visitors);
  ledger.add(JOBS.logs, await emptyLogs(), 0);
}

export async function playDay({ isSlowChat }: { isSlowChat: boolean }) {
  const server = createApp(routes).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = origin((server.address() as AddressInfo).port);

  progress(`Building a community of ${MEMBERS} members…`);
  const today = time - (time % DAY_MS);
  time = today - 3 * DAY_MS;
  const { members, visitors } = await buildCommunity(clock.now());
  time = today + 6 * HOUR_MS;
  await runJobs();
  await emptyLogs();

  const ledger = new Ledger();
  const pause = isSlowChat ? () => void (time += 2 * MINUTE_MS) : undefined;
  for (const [index, visitor] of visitors.entries()) {
    progress(`Playing the day of visitor ${index + 1}…`);
    await playVisit(new Visit(site, ledger, visitor, pause), ledger, visitor, members);
  }
  await playNight(ledger, visitors.length);
  const idle = await meterIdleSchedules();
  server.close();
  const rows = ledger.averageOver(visitors.length);
  return { rows, requests: ledger.requests / visitors.length, idle };
}
