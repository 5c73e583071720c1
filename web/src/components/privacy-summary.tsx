import { chakra } from '@chakra-ui/react';

const POINTS = [
  'Your profile content is shared with other users. Your email address, birth date, exact location and filters are not.',
  '1:1 chats are visible only to the sender and the receiver.',
  'Admins and moderators may review all data, including chats, to keep people safe.',
  'You can revoke your consent by deleting your profile on the Profile page.',
  'Some data may still be processed where the law requires it, such as moderation logs and accounting.',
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
      {POINTS.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </chakra.ul>
  );
}
