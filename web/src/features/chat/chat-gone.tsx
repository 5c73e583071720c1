import { MessageCircleOff } from 'lucide-react';
import { LinkButton } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';

export function ChatGone() {
  return (
    <Empty
      icon={<MessageCircleOff />}
      title="This chat is not available."
      action={
        <LinkButton to="/messages" variant="outline">
          Back to your messages
        </LinkButton>
      }
    >
      The match has ended, or this person is no longer here.
    </Empty>
  );
}
