import { chakra } from '@chakra-ui/react';
import { msg, t } from '@shared/i18n/translate';

const POINTS = [
  msg(
    'Your profile content is shared with other users. Your email address, birth date, exact location and filters are not.',
  ),
  msg('1:1 chats are visible only to the sender and the receiver.'),
  msg('Admins and moderators may review all data, including chats, to keep people safe.'),
  msg('You can revoke your consent by deleting your profile on the Profile page.'),
  msg(
    'Some data may still be processed where the law requires it, such as moderation logs and accounting.',
  ),
];

/** The privacy notice in short, shown wherever someone is about to agree to it. */
export function PrivacySummary() {
  return (
    <chakra.ul
      display="grid"
      gap="2"
      ps="5"
      listStyleType="disc"
      css={{ '& li::marker': { color: 'accent' } }}
    >
      {POINTS.map((point, at) => (
        <li key={at}>{t(point)}</li>
      ))}
    </chakra.ul>
  );
}
