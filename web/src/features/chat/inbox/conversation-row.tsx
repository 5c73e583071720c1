import { Box, chakra, Flex } from '@chakra-ui/react';
import { CalendarHeart } from 'lucide-react';
import { memo } from 'react';
import { NavLink } from 'react-router-dom';
import { t } from '@shared/i18n/translate';
import { UnlessHidden } from '@/components/hidden-words';
import { Avatar } from '@/components/ui/avatar';
import { LinkButton } from '@/components/ui/button';
import { Inline, Name } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatStart } from '@/lib/date-time';
import { formatDay, formatTime, isolated, isToday, nameOf } from '@/lib/format';
import { previewOf } from '@/lib/message-preview';
import { rich } from '@/lib/rich';
import { TRUNCATE_CHILDREN } from '../truncate';
import { usePartner } from '../use-partner';
import type { ConversationSummary } from './conversation-summary';

const RowLink = chakra(NavLink, {
  base: {
    // With large text, Preview moves below instead of squeezing the name out.
    flex: '1 1 12rem',
    minW: 0,
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    py: '3',
    ps: '3',
    borderRadius: 'md',
    _focusVisible: { outlineOffset: '-2px' },
  },
});

function DateMark({ startsAt }: { startsAt: string }) {
  const start = new Date(startsAt);
  return (
    <Badge tone="success" mt="1" py="0.5">
      <CalendarHeart />
      {isToday(start)
        ? t('Date today, {time}', { time: formatTime(start) })
        : t('Date on {time}', { time: formatStart(startsAt, 'short') })}
    </Badge>
  );
}

function Row({ conversation }: { conversation: ConversationSummary }) {
  const {
    match_id,
    partner_id,
    unread,
    opened,
    last_message: last,
    updated_at: time,
    next_date_at,
  } = conversation;
  const asked = usePartner(match_id, { enabled: !conversation.partner }).partner;
  const partner = conversation.partner ?? asked;
  const isTheirs = last?.from_user_id === partner_id;
  const preview = last && <Inline>{previewOf(last)}</Inline>;
  return (
    <chakra.li
      display="flex"
      flexWrap="wrap"
      justifyContent="end"
      alignItems="center"
      columnGap="1"
      pe="1"
      borderRadius="md"
      _hover={{ bg: 'bg.subtle' }}
      css={{ '&:has([aria-current])': { bg: 'bg.subtle' } }}
    >
      <RowLink to={`/chat/${match_id}`}>
        <Avatar size="14" url={partner?.avatar_url} name={partner?.display_name} />
        <Box flex="1" minW={0}>
          <Flex wrap="wrap" align="baseline" columnGap="2">
            <Flex flex="1 1 4rem" minW={0} align="baseline" fontWeight="semibold">
              <Box minW={0} css={TRUNCATE_CHILDREN}>
                <Name of={partner} />
              </Box>
              {partner?.age && (
                <Box flexShrink={0}>{t('after a name|, {age}', { age: partner.age })}</Box>
              )}
            </Flex>
            <Box fontSize="xs" color="fg.muted">
              {isToday(time) ? formatTime(time) : formatDay(time)}
            </Box>
          </Flex>
          <Flex wrap="wrap" align="center" columnGap="2" position="relative">
            <Box
              flex="1 1 3rem"
              display="flex"
              overflow="hidden"
              whiteSpace="pre"
              css={TRUNCATE_CHILDREN}
              fontSize="sm"
              color={unread > 0 ? 'fg' : 'fg.muted'}
              fontWeight={unread > 0 ? 'semibold' : undefined}
            >
              {!last && <span>{t('No messages yet')}</span>}
              {last &&
                (isTheirs ? (
                  <UnlessHidden text={last.content}>{preview}</UnlessHidden>
                ) : (
                  rich('You: {words}', { words: preview })
                ))}
            </Box>
            {unread > 0 && (
              <Badge tone="count">
                {rich(
                  '{count, plural, one {#<spoken> unread</spoken>} other {#<spoken> unread</spoken>}}',
                  { count: unread, spoken: <chakra.span srOnly /> },
                )}
              </Badge>
            )}
            {unread === 0 && opened && isTheirs && (
              <Badge py="0.5" flexShrink={0}>
                {t('Your turn')}
              </Badge>
            )}
            {unread === 0 && !opened && (
              <Badge tone="accent" py="0.5">
                {t('match|New')}
              </Badge>
            )}
          </Flex>
          {next_date_at && <DateMark startsAt={next_date_at} />}
        </Box>
      </RowLink>
      <LinkButton
        to={`/profilepreview/match/${match_id}`}
        variant="ghost"
        size="sm"
        px="2"
        fontSize="xs"
        color="fg.muted"
        aria-label={t('Preview {name}', { name: isolated(nameOf(partner)) })}
      >
        {t('Preview')}
      </LinkButton>
    </chakra.li>
  );
}

/** A listener hands over every row anew when one of them changes. */
export const ConversationRow = memo(
  Row,
  (before, after) => JSON.stringify(before.conversation) === JSON.stringify(after.conversation),
);
