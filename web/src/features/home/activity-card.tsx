import { MessageCircleHeart } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { LinkButton } from '@/components/ui/button';
import { Failure } from '@/components/ui/states';
import { useInbox } from '@/lib/inbox';
import { Figures, HomeCard } from './home-card';

export function ActivityCard() {
  const { status, matches = 0, messages = 0 } = useInbox();
  return (
    <HomeCard title={t('Activity')}>
      {status === 'failed' ? (
        <Failure retry={() => useInbox.setState({ status: 'loading' })}>
          {t('Failed to load')}
        </Failure>
      ) : (
        <Figures figures={{ [t('New matches')]: matches, [t('Unread messages')]: messages }} />
      )}
      <LinkButton to="/chat" variant="outline" alignSelf="flex-start">
        <MessageCircleHeart /> {t('Your matches')}
      </LinkButton>
    </HomeCard>
  );
}
