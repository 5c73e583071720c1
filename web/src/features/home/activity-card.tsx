import { MessageCircleHeart } from 'lucide-react';
import { LinkButton } from '@/components/ui/button';
import { Failure } from '@/components/ui/states';
import { useInbox } from '@/lib/inbox';
import { Figures, HomeCard } from './home-card';

export function ActivityCard() {
  const { status, matches = 0, messages = 0 } = useInbox();
  return (
    <HomeCard title="Activity">
      {status === 'failed' ? (
        <Failure retry={() => useInbox.setState({ status: 'loading' })}>Failed to load</Failure>
      ) : (
        <Figures figures={{ 'New matches': matches, 'Unread messages': messages }} />
      )}
      <LinkButton to="/chat" variant="outline" alignSelf="flex-start">
        <MessageCircleHeart /> Your matches
      </LinkButton>
    </HomeCard>
  );
}
