import { letterTo } from '../../platform/mail/letter';
import { sendMail } from '../../platform/mail/send-mail';
import { settings } from '../../platform/settings';
import { community } from '../../shared/community';
import { spacedAlert } from '../moderation/spaced-alert';

/** It holds nothing of the complaint, which is read in the console, where that is logged. */
export const operatorAlert = spacedAlert('complaints', () =>
  sendMail(
    letterTo({ email: community.operator.email, language: 'en' }, () => ({
      subject: 'A notice is waiting',
      paragraphs: [
        'Someone has given notice of illegal content or misuse. It is under Notices in the console.',
      ],
      action: { label: 'Open the queue', url: `${settings.siteUrl}/moderation` },
    })),
  ),
);
