import { MessageCircleHeart } from 'lucide-react';
import { LinkButton } from '@/components/ui/button';
import { Failure } from '@/components/ui/states';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { useCounters } from '@/lib/live/use-counters';
import { Figures, HomeCard } from './home-card';

function LiveFigures() {
  const { matches, messages } = useCounters();
  return <Figures figures={{ 'New matches': matches, 'Unread messages': messages }} />;
}

export function ActivityCard() {
  return (
    <HomeCard title="Activity">
      <LiveBoundary fallback={({ retry }) => <Failure retry={retry}>Failed to load</Failure>}>
        <LiveFigures />
      </LiveBoundary>
      <LinkButton to="/chat" variant="outline" alignSelf="flex-start">
        <MessageCircleHeart /> Your matches
      </LinkButton>
    </HomeCard>
  );
}
