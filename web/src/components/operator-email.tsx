import { community } from '@shared/community';
import { TextLink } from './ui/button';

export function OperatorEmail() {
  const { email } = community.operator;
  return (
    <TextLink to={`mailto:${email}`} dir="ltr" translate="no">
      {email}
    </TextLink>
  );
}
