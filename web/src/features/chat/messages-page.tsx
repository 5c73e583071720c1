import { Box, chakra, Flex, Grid } from '@chakra-ui/react';
import { House, MessagesSquare } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { LinkButton } from '@/components/ui/button';
import { Empty, Failure } from '@/components/ui/states';
import { Column } from '@/components/ui/surfaces';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { usePageTitle } from '@/lib/page-title';
import { ChatPane } from './chat-pane';
import { ConversationList } from './inbox/conversation-list';
import { OfflineBanner } from './offline-banner';

/** The list and a chat: side by side on a wide screen, one at a time on a phone. */
export function MessagesPage() {
  const { matchId } = useParams();
  usePageTitle(t('Messages'));
  return (
    <Column flex="1" display="flex" px={{ base: '0', md: '8' }} py={{ md: '5' }}>
      <chakra.h1 srOnly>{t('Messages')}</chakra.h1>
      <Grid
        flex="1"
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(19rem, 3fr) minmax(0, 5fr)' }}
        // Sized by the window and not by its content, so that each side scrolls by itself.
        mdDown={matchId ? { contain: 'size', gridTemplateRows: '100%', minH: '11rem' } : undefined}
        md={{
          contain: 'size',
          gridTemplateRows: '100%',
          minH: '22rem',
          overflow: 'hidden',
          bg: 'bg.panel',
          borderWidth: '1px',
          borderRadius: 'xl',
        }}
      >
        <Box
          hideBelow={matchId ? 'md' : undefined}
          p="2"
          overflowY={{ md: 'auto' }}
          borderEndWidth={{ md: '1px' }}
        >
          <Flex
            wrap="wrap"
            align="center"
            justify="space-between"
            ps="3"
            pt={{ base: '3', md: '2' }}
            pb="3"
          >
            <Box aria-hidden textStyle={{ base: 'title', md: 'section' }}>
              {t('Messages')}
            </Box>
            <LinkButton to="/" variant="ghost" size="sm">
              <House /> {t('Home')}
            </LinkButton>
          </Flex>
          {!matchId && <OfflineBanner />}
          <LiveBoundary
            fallback={({ retry }) => <Failure retry={retry}>{t('Failed to load')}</Failure>}
          >
            <ConversationList />
          </LiveBoundary>
        </Box>
        {matchId ? (
          <ChatPane matchParam={matchId} />
        ) : (
          <Box hideBelow="md" alignSelf="center">
            <Empty icon={<MessagesSquare />} title={t('Choose a conversation')} />
          </Box>
        )}
      </Grid>
    </Column>
  );
}
