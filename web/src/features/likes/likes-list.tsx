import { Box, chakra, Grid } from '@chakra-ui/react';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Heart } from 'lucide-react';
import { Link } from 'react-router-dom';
import { msg, t } from '@shared/i18n/translate';
import { Caution } from '@/components/caution';
import { UnlessHidden } from '@/components/hidden-words';
import { partKind } from '@/components/likes/liked-part';
import { MediaImage } from '@/components/media/media-image';
import { Button, LinkButton } from '@/components/ui/button';
import { MemberText, NameAndAge } from '@/components/ui/member-text';
import { Page } from '@/components/ui/page';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { Badge } from '@/components/ui/surfaces';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { useLikeChanges } from '@/lib/inbox';
import type { Candidate } from '@/lib/wire';

const PAGE = 24;

const LIKED = {
  answer: msg('Liked your answer'),
  photo: msg('Liked your photo'),
  profile: msg('Liked your profile'),
};

const TileLink = chakra(Link, {
  base: {
    display: 'block',
    h: 'full',
    overflow: 'hidden',
    bg: 'bg.panel',
    borderWidth: '1px',
    borderRadius: 'lg',
    _hover: { borderColor: 'border.strong' },
  },
});

function Tile({ liker }: { liker: Candidate }) {
  const { id, like_note: note, like_caution, missed_filters, media } = liker;
  return (
    <TileLink to={`/likes/${id}`}>
      <Box position="relative" aspectRatio="1" bg="bg.subtle">
        {media[0] && <MediaImage item={media[0]} alt="" sizes="130px" loading="lazy" />}
      </Box>
      <Box p="3">
        <chakra.h2 textStyle="card" truncate>
          <NameAndAge of={liker} />
        </chakra.h2>
        <chakra.p fontSize="xs" color={note ? 'accent' : 'fg.muted'} fontWeight="semibold">
          {t(LIKED[note ? partKind(note) : 'profile'])}
        </chakra.p>
        {note?.comment && (
          <MemberText mt="1" fontSize="sm" lineHeight="1.35" lineClamp={3}>
            <UnlessHidden text={note.comment}>{note.comment}</UnlessHidden>
          </MemberText>
        )}
        {like_caution && <Caution kind={like_caution} direction="column" gap="1" mt="2" p="2" />}
        {missed_filters.length > 0 && (
          <Badge tone="warning" mt="2">
            {t('Outside your filters')}
          </Badge>
        )}
      </Box>
    </TileLink>
  );
}

export function LikesList() {
  const list = useInfiniteQuery({
    queryKey: ['GET /v1/matches/liked', 'pages', useLikeChanges()],
    queryFn: ({ pageParam: offset }) =>
      api('GET /v1/matches/liked', { query: { offset, limit: PAGE } }),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _, offset) => (offset + PAGE < total ? offset + PAGE : undefined),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  // A like that arrives between two pages pushes someone onto both.
  const likers = new Map(
    list.data?.pages.flatMap(({ items }) => items.map((each) => [each.id, each])),
  );

  return (
    <Page
      title={t('Likes you')}
      intro={likers.size > 0 && t('Like someone back and it’s a match.')}
    >
      {list.isPending && <Loading />}
      {list.isSuccess && likers.size === 0 && (
        <Empty
          icon={<Heart />}
          title={t('No new likes')}
          action={<LinkButton to="/feed">{t('Start matching')}</LinkButton>}
        >
          {t(
            'When someone likes you, you will see who they are and what they said here. This is always free.',
          )}
        </Empty>
      )}
      <Grid
        as="ul"
        templateColumns={{
          base: 'repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr))',
          md: 'repeat(auto-fill, minmax(13rem, 1fr))',
        }}
        gap="3"
        _empty={{ display: 'none' }}
      >
        {[...likers.values()].map((liker) => (
          <li key={liker.id}>
            <Tile liker={liker} />
          </li>
        ))}
      </Grid>
      {list.error && (
        <Failure retry={list.refetch}>{messageOf(list.error, t('Failed to load'))}</Failure>
      )}
      {list.hasNextPage && (
        <Button
          variant="outline"
          display="flex"
          mx="auto"
          mt="5"
          disabled={list.isFetching}
          onClick={() => void list.fetchNextPage()}
        >
          {t('Show more')}
        </Button>
      )}
    </Page>
  );
}
